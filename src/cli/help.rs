use super::{COMMANDS, Command, TITLE, hero};
use std::io::{self, Write};

/// Describes the commands whose names start with `topic`, or with none the whole program.
pub fn write(topic: &str, out: &mut dyn Write) -> io::Result<()> {
    if !topic.is_empty() {
        let mut commands = COMMANDS.iter().filter(|command| command.name.starts_with(topic));
        return commands
            .try_for_each(|command| describe(command, out).and_then(|()| writeln!(out)));
    }
    writeln!(out, "Stairs to Heaven: an angel bounces up through the clouds.\n")?;
    describe(&TITLE, out)?;
    writeln!(out, "\nWhat can be dropped on the program, as a replay or a tower can:")?;
    for command in [&hero::PICTURE, &hero::FOLDER] {
        writeln!(out, "  {:<26}{}", call(command), command.summary)?;
    }
    writeln!(out, "\nCommands, each with its own --help:")?;
    for command in COMMANDS {
        writeln!(out, "  {:<26}{}", call(command), command.summary)?;
    }
    writeln!(out, "\n--version prints the version. STAIRS_DATA_DIR moves the runs and settings.")?;
    writeln!(out, "Exit status: 0 success, 1 a failed check or an unusable input, 2 a wrong call.")
}

fn describe(command: &Command, out: &mut dyn Write) -> io::Result<()> {
    let options = if command.flags.is_empty() { "" } else { " [OPTIONS]" };
    writeln!(out, "Usage: {}{options}\n{}.", call(command), command.summary)?;
    if !command.flags.is_empty() {
        writeln!(out, "\nOptions:")?;
    }
    for flag in command.flags {
        let (name, value, meaning) = flag.described();
        writeln!(out, "  {:<21}{meaning}", format!("--{name} {value}"))?;
    }
    writeln!(out, "\nExample:\n  {}", command.example)
}

fn call(command: &Command) -> String {
    let words = ["stairs", command.name, command.operand.unwrap_or("")];
    Vec::from_iter(words.into_iter().filter(|word| !word.is_empty())).join(" ")
}
