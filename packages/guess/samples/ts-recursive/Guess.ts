/*
 * A model-written sample with no loops. It starts itself, reads hints as whole lines, and words its
 * guess differently after each hint, in Spanish.
 */
import { print, println, Scanner } from "@funfair/basics";

const MAXIMO = 100;
const teclado = new Scanner();

// Explains the game.
const presentar = (): void => {
  println(`Piensa en un número entre 1 y ${MAXIMO}. Responde h, l o correct.`);
};

// Plays one game, one guess a call.
const adivinar = (menor: number, mayor: number, saludo: string): void => {
  const numero = Math.ceil((menor + mayor) / 2);
  print(`${saludo} ${numero}, mínimo ${menor}, máximo ${mayor}: `);
  const pista = teclado.nextLine();
  if (pista === "h") adivinar(numero + 1, mayor, "Subo a");
  else if (pista === "l") adivinar(menor, numero - 1, "Bajo a");
  else if (pista !== "correct") adivinar(menor, mayor, "Repito");
};

// Plays games until the user has had enough.
const jugar = (): void => {
  adivinar(1, MAXIMO, "Empiezo con");
  print("¿Otra vez? ");
  const respuesta = teclado.next();
  teclado.nextLine();
  if (/^y/i.test(respuesta)) jugar();
};

presentar();
jugar();
