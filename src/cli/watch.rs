use super::{Command, Failure, Flag, play};
use crate::app::FirstScreen;
use crate::replay::Replay;

pub const COMMAND: Command = Command {
    name: "watch",
    operand: Some("REPLAY"),
    flags: &[Flag::Skin, Flag::Scale, Flag::Fullscreen],
    summary: "Plays a replay in the window",
    example: "stairs watch run.replay",
    run: |arguments, _| {
        let replay = Replay::read(&arguments.operand).map_err(Failure::failed)?;
        play::open(FirstScreen::Watch(replay), &arguments)
    },
};
