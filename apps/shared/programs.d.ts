/** Made when an app is built, by `programsModule`. */
declare module "virtual:programs" {
  /** Every reference that can be played. One that `draws` is an animation. */
  const programs: { id: string; summary: string; draws: boolean; main(): void }[];
  export default programs;
}
