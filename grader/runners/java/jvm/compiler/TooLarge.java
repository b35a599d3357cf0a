package funfair.internal.compiler;

/** With the harness's additions, a class would pass a limit of the class file format. */
final class TooLarge extends RuntimeException {}
