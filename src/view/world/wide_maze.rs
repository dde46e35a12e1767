//! In a wide window the pillars part, and the Maze shows as much of its width as fits.
//!
//! The rules keep their own view, as wide as the field. This only draws more, and moves it sideways.

use super::border::WIDEST_PILLAR;
use crate::math::{Fixed, px};
use crate::sim::gates::Minigame;
use crate::sim::gates::maze::Maze;
use crate::sim::{Actor, FIELD, GatePhase, Pose, Scene, World};
use crate::view::Area;

/// Ticks that the pillars take to part or to close.
const PARTING: i64 = 40;
/// Ticks from entering or clearing the maze until they begin to move. The scene has faded in by then.
const DELAY: i64 = 30;
/// The pillars stay where they are unless they can each move at least this far.
const LEAST_EXTRA: Fixed = px(24);

pub fn maze_of(world: &World) -> Option<&Maze> {
    if let Minigame::Maze(maze) = &world.gate()?.minigame { Some(maze) } else { None }
}

/// How the field is widened. In any other scene it is all zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spread {
    /// From 0 when the pillars are in their usual place, to 1.
    pub openness: Fixed,
    /// The added width on each side.
    pub extra: Fixed,
    /// Added to every actor's x, so that the maze's ends stay at the pillars.
    pub shift: Fixed,
}

impl Spread {
    /// For a scene of this `width` and `age` in ticks, whose view has scrolled by `camera`.
    pub fn new(window: Area, scene: Scene, age: Fixed, width: Fixed, camera: Fixed) -> Self {
        let hidden = width - FIELD.x;
        let most = px((-window.x - WIDEST_PILLAR) as i64).min(hidden / 2);
        let Scene::Gate { phase, .. } = scene else { return Self::default() };
        let moved = ((age - px(DELAY)) / PARTING).smoothstep();
        let openness = match phase {
            _ if most < LEAST_EXTRA => return Self::default(),
            GatePhase::Opening => moved,
            GatePhase::Playing => Fixed::ONE,
            GatePhase::Cleared => Fixed::ONE - moved,
        };
        let extra = most * openness;
        Self { openness, extra, shift: camera - camera.clamp(extra, hidden - extra) }
    }

    /// Where a signpost belongs before the shift: at the wider edge, or nowhere if its goal shows.
    pub fn signpost_x(
        self,
        sign: &Actor,
        mut actors: impl Iterator<Item = Actor>,
    ) -> Option<Fixed> {
        let is_goal =
            |it: &Actor| it.kind == sign.kind && !matches!(it.pose, Pose::Signpost | Pose::Worn);
        let Some(goal) = actors.find(is_goal).filter(|_| self.extra > Fixed::ZERO) else {
            return Some(sign.centre.x);
        };
        let aside = goal.centre.x + self.shift - FIELD.x / 2;
        (aside.abs() >= (FIELD.x + goal.size.x) / 2 + self.extra)
            .then(|| sign.centre.x + self.extra * aside.signum() - self.shift)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::GateKind;

    #[test]
    fn the_wider_view_stays_inside_the_maze_and_holds_the_rules_own() {
        let scene = Scene::Gate { kind: GateKind::Maze, level: 1, phase: GatePhase::Playing };
        for (spare, camera) in
            [0, 50, 200, 900].into_iter().flat_map(|s| [0, 30, 209, 418].map(|c| (s, c)))
        {
            let window = Area::FIELD.grown(spare as f32);
            let Spread { extra, shift, .. } =
                Spread::new(window, scene, px(0), px(738), px(camera));
            assert_eq!(extra, px((spare - 20).clamp(0, 209)));
            let left = px(camera) - shift - extra;
            assert!(left >= px(0) && left + FIELD.x + extra * 2 <= px(738) && shift.abs() <= extra);
        }
    }
}
