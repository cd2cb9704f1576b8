//! The binary that cargo finds for `cargo paste`, once this package is installed.

fn main() -> std::process::ExitCode {
    let mut arguments = std::env::args_os().skip(1).peekable();
    arguments.next_if_eq("paste");
    stone_games_paste::command::main(arguments)
}
