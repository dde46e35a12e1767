//! Effects that move the whole picture, and are only for show: the dissolve between scenes, the last
//! fall, and the rise that keeps a high jump in sight.

use crate::math::{Fixed, Vec2, px};
use crate::sim::{Actor, ActorId, ActorKind, FIELD, Pose, Scene, Status};

/// Ticks that one scene takes to fade into the next.
const DISSOLVE: i64 = 24;
/// The row that the view brings the falling angel to, and the ticks that that takes.
const FALLING_ROW: Fixed = px(300);
const CATCHING_UP: i64 = 30;
/// Ticks in which the tower fades away.
const FADING: f32 = 16.0;
/// The view's acceleration, in pixels a tick².
const PLUNGE: Fixed = Fixed::ratio(3, 5);
/// The angel's centre is never shown above this row. The view starts to move `EASING` below it.
const HIGHEST_ROW: Fixed = px(68);
const EASING: Fixed = px(20);

/// Whether it is the player's angel, and not one of the angels in Heaven.
pub fn is_player(actor: &Actor) -> bool {
    actor.kind == ActorKind::Angel && actor.id == ActorId::ONLY
}

/// How far the picture must move down to keep an angel whose centre is on this row clear of the HUD.
/// It eases in, so that the view doesn't start with a jerk.
pub fn rise_for(row: Fixed) -> Fixed {
    let over = (HIGHEST_ROW + EASING - row).max(Fixed::ZERO);
    if over < EASING * 2 { over * over / (EASING * 4) } else { over - EASING }
}

/// The last change of scenery.
#[derive(Clone, Copy)]
pub struct Dissolve {
    pub start: Fixed,
    /// From the angel's new place back to its old one.
    pub offset: Vec2,
}

impl Dissolve {
    pub fn progress(self, time: Fixed) -> Fixed {
        ((time - self.start) / DISSOLVE).smoothstep()
    }

    /// What to add to the angel's place, so that it glides there instead of jumping.
    pub fn lag(self, time: Fixed) -> Vec2 {
        self.offset * (Fixed::ONE - self.progress(time))
    }
}

/// With the last life gone, the view follows the angel down.
#[derive(Clone, Copy)]
pub struct Fall {
    start: Fixed,
    from: Vec2,
}

impl Fall {
    pub fn beginning(status: &Status, angel: &Actor, time: Fixed) -> Option<Self> {
        let is_last = status.lives.is_some_and(|lives| lives.left() == 0);
        (is_last && status.scene == Scene::Climb && angel.pose == Pose::Tumbling)
            .then_some(Self { start: time, from: angel.centre })
    }

    /// How far the view has dropped.
    pub fn depth(self, time: Fixed) -> Fixed {
        let age = (time - self.start).max(Fixed::ZERO);
        PLUNGE * age * age / 2
    }

    /// The angel's centre in the view. It moves up the view no faster than the view drops, so that
    /// it never seems to rise past the platforms that it missed.
    pub fn angel(self, time: Fixed) -> Vec2 {
        let y = self.from.y.lerp(FALLING_ROW, ((time - self.start) / CATCHING_UP).smoothstep());
        Vec2::new(self.from.x, y.max(self.from.y - self.depth(time)))
    }

    /// How much still shows of an actor. All fade, so that the angel doesn't seem to fall through
    /// them. Those under the view were out of play, and never show.
    pub fn opacity_of(self, actor: &Actor, time: Fixed) -> f32 {
        let is_under_the_view = actor.centre.y - actor.size.y / 2 >= FIELD.y;
        if is_under_the_view { 0.0 } else { 1.0 - (time - self.start).to_f32() / FADING }
    }
}
