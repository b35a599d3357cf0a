class Tank:
    # TODO: write __init__ and the four methods.
    pass
