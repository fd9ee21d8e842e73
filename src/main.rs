//! The `gridproof` program.

fn main() -> std::process::ExitCode {
    gridproof::run_command_line()
}
