# conda-forge's Rusts, for the versions and targets that the installed one lacks. They need micromamba.

# Runs a command with one of them: VERSION, EXTRA_PACKAGE or "", COMMAND...
# A command that is a function sees these variables, hence their prefix.
with_rust() {
    local rust_version=$1 rust_extra=$2 rust_root=$PWD/target/platforms/rust-$1${2:+-$2}
    shift 2
    [[ -x $rust_root/bin/cargo ]] ||
        micromamba create -q -y -p "$rust_root" -c conda-forge "rust=$rust_version" ${rust_extra:+"$rust_extra=$rust_version"}
    PATH=$rust_root/bin:$PATH CARGO_TARGET_DIR=$PWD/target/platforms/build "$@"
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
    for object in rsbegin rsend; do
        rustc --target "$1" --emit obj -o "$rustlib/$1/lib/$object.o" "$rustlib/src/rust/library/rtstartup/$object.rs"
    done
    "${@:2}"
)
