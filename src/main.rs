fn main() -> std::process::ExitCode {
    stairs_to_heaven::cli::run()
}
