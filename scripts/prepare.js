// npm runs this when it installs Funfair from a git URL, which has no built grader yet.
// pnpm runs it after every install in the checkout, where turbo builds what is needed instead.
import { execSync } from "node:child_process";

if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  // Settings of the outer install, such as --global and --prefix, must not steer the build.
  const outer = /^npm_config_(global|prefix|global_prefix|local_prefix|location|omit|force)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outer.test(name)));
  for (const command of ["install --frozen-lockfile", "--dir grader run build"]) {
    execSync(`npm run --silent pnpm -- ${command}`, {
      env: { ...env, CI: "true" },
      stdio: "inherit",
    });
  }
}
