use super::{Fixed, px};

/// The sine of each whole degree up to 90, in 65,536ths. It is a table because `f32::sin` differs
/// between platforms.
const SINES: [i32; 91] = [
    0, 1144, 2287, 3430, 4572, 5712, 6850, 7987, 9121, 10252, 11380, 12505, 13626, 14742, 15855,
    16962, 18064, 19161, 20252, 21336, 22415, 23486, 24550, 25607, 26656, 27697, 28729, 29753,
    30767, 31772, 32768, 33754, 34729, 35693, 36647, 37590, 38521, 39441, 40348, 41243, 42126,
    42995, 43852, 44695, 45525, 46341, 47143, 47930, 48703, 49461, 50203, 50931, 51643, 52339,
    53020, 53684, 54332, 54963, 55578, 56175, 56756, 57319, 57865, 58393, 58903, 59396, 59870,
    60326, 60764, 61183, 61584, 61966, 62328, 62672, 62997, 63303, 63589, 63856, 64104, 64332,
    64540, 64729, 64898, 65048, 65177, 65287, 65376, 65446, 65496, 65526, 65536,
];

/// A rotation clockwise on the screen. As a heading, zero points up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Angle(Fixed);

impl Angle {
    /// No rotation.
    pub const ZERO: Self = Self::degrees(0);

    /// Any number of whole degrees.
    pub const fn degrees(whole: i64) -> Self {
        Self::from_degrees(px(whole))
    }

    /// An angle that need not be a whole number of degrees.
    pub(crate) const fn from_degrees(degrees: Fixed) -> Self {
        Self(degrees.wrap(px(360)))
    }

    /// The angle in degrees, in `-180..180`.
    pub(crate) fn signed_degrees(self) -> Fixed {
        self.0.shortest(px(360))
    }

    pub(crate) fn sin(self) -> Fixed {
        let signed = self.signed_degrees();
        let acute = signed.abs().min(px(180) - signed.abs());
        let entry = |degree: i64| Fixed::ratio(SINES[degree.min(90) as usize].into(), 65_536);
        let whole = acute.floor();
        entry(whole).lerp(entry(whole + 1), acute - px(whole)) * signed.signum()
    }

    pub(crate) fn cos(self) -> Fixed {
        (self + Self::degrees(90)).sin()
    }
}

operators! {
    Angle:
    Add::add(self, other: Angle) => Self::from_degrees(self.0 + other.0);
    Sub::sub(self, other: Angle) => self + -other;
    Neg::neg(self) => Self::from_degrees(-self.0);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Vec2;

    #[test]
    fn the_table_follows_the_true_sine_all_the_way_round() {
        for tenths in -7200..7200 {
            let angle = Angle::from_degrees(Fixed::ratio(tenths, 10));
            let (sin, cos) = (tenths as f32 / 10.0).to_radians().sin_cos();
            assert!((angle.sin().to_f32() - sin).abs() < 1e-4, "{angle:?}");
            assert!((angle.cos().to_f32() - cos).abs() < 1e-4, "{angle:?}");
        }
    }

    #[test]
    fn a_quarter_turn_from_up_heads_right() {
        assert_eq!(Angle::degrees(90).heading(), Vec2::px(1, 0));
        assert_eq!(Vec2::px(0, -5).rotated(Angle::degrees(90)), Vec2::px(5, 0));
    }
}
