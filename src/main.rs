//! The `gridfig` command.

fn main() -> std::process::ExitCode {
    gridfig::command_line()
}
