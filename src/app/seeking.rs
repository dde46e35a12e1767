use crate::replay::Playback;
use crate::sim::Events;
use crate::view::Stage;

/// Takes `playback` to `tick`, and gives the stage as one that had watched from the start.
pub fn seek(playback: &mut Playback, tick: u32) -> Stage {
    playback.seek(tick.saturating_sub(Stage::MEMORY));
    let mut stage = Stage::new(playback.world(), playback.replay().setup.seed);
    let mut events = Events::default();
    while playback.world().ticks() < tick && playback.step(&mut events) {
        stage.observe(playback.world(), &events);
    }
    stage
}
