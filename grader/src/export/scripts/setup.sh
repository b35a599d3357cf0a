#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the image. It installs a JDK, Python and Node.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive

grader=$(cd "$(dirname "$0")" && pwd)/funfair
prefix=${NODE_PREFIX:-/usr/local}
releases=https://nodejs.org/dist/latest-v24.x

install() {
  apt-get install -y --no-install-recommends "$@"
}

has_node() {
  node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null
}

apt-get update
# The fonts are for Java programs that draw text.
install ca-certificates curl fontconfig fonts-dejavu-core libharfbuzz0b
install python3
install openjdk-21-jdk-headless || install openjdk-17-jdk-headless

# Ubuntu 22.04's own package is Node 12.
if ! has_node; then
  processor=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  download=$(mktemp -d)
  trap 'rm -rf "$download"' EXIT
  cd "$download"
  curl -fsS --retry 3 "$releases/SHASUMS256.txt" | grep "linux-$processor\.tar\.gz\$" >checksum
  archive=$(awk '{ print $2 }' checksum)
  curl -fsS --retry 3 "$releases/$archive" >"$archive"
  sha256sum --check checksum
  tar -xzf "$archive" -C "$prefix" --strip-components=1 --no-same-owner "${archive%.tar.gz}/bin/node"
  export PATH="$prefix/bin:$PATH"
fi

has_node
javac -version

# Checking a Java starter compiles the grader's harness into the image, which spares each submission
# that wait. Gradescope empties /tmp after this script, so the harness is kept in a folder that
# run_autograder names too. A starter never passes, so the exit code says nothing.
cache=$(dirname "$(dirname "$grader")")/funfair-cache
mkdir -p "$cache" && chmod 755 "$cache"
TMPDIR=$cache FUNFAIR_RUN_AS=65534:65534 node "$grader/bin/funfair.js" check guess \
  "$grader/dist/assets/exercises/guess/java/starter" >/dev/null || true
