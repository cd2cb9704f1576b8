//! The binary behind the checkout's `cargo paste` alias.

fn main() -> std::process::ExitCode {
    stone_games_paste::command::main(std::env::args_os().skip(1))
}
