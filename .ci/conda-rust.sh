# conda-forge's Rusts, for the versions and targets that the installed one lacks. They need micromamba.

# Runs a command with one of them: VERSION, EXTRA_PACKAGE or "", COMMAND...
with_rust() {
    local version=$1 extra=$2 root=$PWD/target/platforms/rust-$1${2:+-$2}
    shift 2
    [[ -x $root/bin/cargo ]] ||
        micromamba create -q -y -p "$root" -c conda-forge "rust=$version" ${extra:+"$extra=$version"}
    PATH=$root/bin:$PATH CARGO_TARGET_DIR=$PWD/target/platforms/build "$@"
}

# Runs a command with one that can build for x86_64-pc-windows-gnu.
with_windows_rust() {
    with_rust 1.96.0 rust-src with_own_std x86_64-pc-windows-gnu "$@"
}

# conda-forge has no standard library for this target, so it is built, with its two start-up objects.
with_own_std() (
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
    rustlib=$(rustc --print sysroot)/lib/rustlib
    mkdir -p "$rustlib/$1/lib"
    for name in rsbegin rsend; do
        rustc --target "$1" --emit obj -o "$rustlib/$1/lib/$name.o" "$rustlib/src/rust/library/rtstartup/$name.rs"
    done
    "${@:2}"
)
