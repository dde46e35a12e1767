use super::Actor;
use crate::math::{Angle, Bounds, Fixed, Vec2, px};

/// The part of a thing's box that can hit or be hit, facing right.
///
/// Masks belong to the rules, so that no skin changes a run. Each is a text file of `#` and `.`.
#[derive(Debug)]
pub struct Mask {
    text: &'static [u8],
    width: usize,
}

impl Mask {
    pub(super) const fn new(text: &'static [u8]) -> Self {
        let mut width = 0;
        while text[width] != b'\n' {
            assert!(text[width] != b'\r', "masks need Unix line ends");
            width += 1;
        }
        Self { text, width }
    }

    /// Whether it is solid at a place given in fractions of its box, each from 0 up to 1.
    fn is_solid(&self, across: Fixed, down: Fixed) -> bool {
        let stride = self.width + 1;
        let column = (across * self.width as i64).floor() as usize;
        let row = (down * (self.text.len() / stride) as i64).floor() as usize;
        self.text[row * stride + column] == b'#'
    }
}

/// An actor is hit by its mask stretched over its box, or by the whole box if it has none.
impl Actor {
    /// An upright box that holds it however it is rotated.
    pub(crate) fn bounds(&self) -> Bounds {
        if self.rotation == Angle::ZERO {
            return Bounds::around(self.centre, self.size);
        }
        let (long, short) = (self.size.x.max(self.size.y), self.size.x.min(self.size.y));
        let past_the_diagonal = long + short / 2;
        Bounds::around(self.centre, Vec2::new(past_the_diagonal, past_the_diagonal))
    }

    /// Whether the two touch. It compares their boxes first, and then their masks, pixel by pixel.
    #[inline]
    pub(crate) fn hits(&self, other: &Self) -> bool {
        self.bounds().overlaps(other.bounds()) && self.shares_a_pixel(other)
    }

    fn shares_a_pixel(&self, other: &Self) -> bool {
        let (a, b) = (self.bounds(), other.bounds());
        let columns = a.min.x.max(b.min.x).round()..a.max.x.min(b.max.x).round();
        let rows = a.min.y.max(b.min.y).round()..a.max.y.min(b.max.y).round();
        let (in_self, in_other) = (self.probe(), other.probe());
        let half = Fixed::ratio(1, 2);
        rows.flat_map(|y| columns.clone().map(move |x| Vec2::new(px(x) + half, px(y) + half)))
            .any(|point| in_self(point) && in_other(point))
    }

    /// A function that says whether a point lies in the part that can be hit.
    #[doc(hidden)]
    pub fn probe(&self) -> impl Fn(Vec2) -> bool + use<> {
        let Self { kind, centre, size, facing, rotation, .. } = *self;
        let (mask, sin, cos) = (kind.mask(), rotation.sin(), rotation.cos());
        move |point| {
            let Vec2 { x, y } = point - centre;
            let across = (x * cos + y * sin) * facing.sign() + size.x / 2;
            let down = y * cos - x * sin + size.y / 2;
            (Fixed::ZERO..size.x).contains(&across)
                && (Fixed::ZERO..size.y).contains(&down)
                && mask.is_none_or(|mask| mask.is_solid(across / size.x, down / size.y))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{ActorKind, HazardKind};

    #[test]
    fn round_things_whose_boxes_share_a_corner_miss() {
        let ball = |x, y| {
            Actor::only(ActorKind::Hazard(HazardKind::Ball), Vec2::px(x, y), Vec2::px(20, 20))
        };
        assert!(ball(0, 0).bounds().overlaps(ball(17, 17).bounds()));
        assert!(!ball(0, 0).hits(&ball(17, 17)));
        assert!(ball(0, 0).hits(&ball(10, 0)));
    }

    #[test]
    fn a_turned_shape_hits_where_it_now_lies() {
        let bar = Actor::only(ActorKind::Wall, Vec2::ZERO, Vec2::px(100, 4));
        let dot = |x, y| Actor::only(ActorKind::Wall, Vec2::px(x, y), Vec2::px(2, 2));
        let rotated = Actor { rotation: Angle::degrees(45), ..bar };
        assert!(bar.hits(&dot(30, 0)) && !rotated.hits(&dot(30, 0)));
        assert!(rotated.hits(&dot(30, 30)) && !rotated.hits(&dot(30, -30)));
    }
}
