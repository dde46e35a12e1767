use super::{Arguments, Command, Failure, Flag, expect, output, skin, test};
use crate::files::Printable;
use crate::suite::{Renderer, WantedTick};
use std::io::Write;

pub const COMMAND: Command = Command {
    name: "render",
    operand: Some("REPLAY"),
    flags: &[
        Flag::Tick,
        Flag::Output,
        Flag::Expect,
        Flag::Update,
        Flag::Diff,
        Flag::Report,
        Flag::Skin,
        Flag::Scale,
        Flag::Size,
    ],
    summary: "Draws one frame of a replay or a script, and saves or compares it",
    example: "stairs render run.replay --tick 120 -o golden.png\n  \
              stairs render run.replay --tick 120 --expect golden.png",
    run,
};

fn run(arguments: Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    if arguments.ticks.len() > 1 {
        return Err(Failure::wrong_call(
            "`stairs render` takes one --tick; `stairs test` takes more",
        ));
    }
    let (mut settings, golden) = (test::flags(&arguments)?, arguments.expect.as_deref());
    if let Some(golden) = golden {
        settings = settings.for_golden(golden)?;
    }
    let (skin, mut inputs) = test::load(settings.skin())?;
    inputs.push(arguments.operand.clone());
    expect::check_call(&arguments, &mut inputs)?;
    let mut renderer = Renderer::new(skin);
    let accepted = golden.filter(|golden| golden.exists()).map(|_| u32::MAX);
    let mut source =
        renderer.open(&arguments.operand, settings.size(), accepted).map_err(Failure::failed)?;
    let tick = arguments.ticks.first().unwrap_or(&WantedTick::Last).number(source.length());
    let frame = renderer.draw(&mut source, tick).map_err(Failure::failed)?;
    skin::check_built_in()?;
    if arguments.expect.is_none() && arguments.output.is_none() {
        let path = output::unused_name(&arguments.operand, tick, "png");
        frame.save(&path).map_err(Failure::failed)?;
        return Ok(writeln!(out, "{}", Printable(&path))?);
    }
    let (_, cause) = source.check_result();
    expect::deliver(&frame, cause, &arguments, &inputs, out)
}
