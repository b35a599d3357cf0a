class Tank:
    def __init__(self, capacity):
        self.__cap = capacity
        self.__level = 0
    def fill(self, litres):
        if litres < 0:
            raise Exception("negative")
        self.__level = min(self.__cap, self.__level + litres)
    def drain(self, litres):
        if litres > self.__level:
            return False
        self.__level -= litres
        return True
    def get_level(self):
        return self.__level
    def is_full(self):
        return self.__level == self.__cap
t = Tank(10)
t.fill(3)
print(t.get_level())
