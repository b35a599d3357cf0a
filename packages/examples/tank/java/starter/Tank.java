public class Tank {
    // TODO: declare the fields, and write the constructor and the four methods.
}
