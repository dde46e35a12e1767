use std::fmt;
use std::ops::{AddAssign, SubAssign};

const FRACTION_BITS: u32 = 16;

/// A fixed-point number with 16 fractional bits. It is an `i64`, so no height in a run overflows
/// it.
///
/// Products and quotients round towards zero, so moving left mirrors moving right exactly.
///
/// ```
/// # use stairs_to_heaven::math::{Fixed, px};
/// assert_eq!(px(10) * Fixed::ratio(1, 4), Fixed::ratio(5, 2));
/// ```
///
/// # Panics
///
/// As with integers, dividing by zero panics, and so does overflow in a debug build. A product
/// overflows at 2³¹.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fixed(i64);

/// A whole number, usually of pixels, as a [`Fixed`].
pub const fn px(whole: i64) -> Fixed {
    Fixed(whole << FRACTION_BITS)
}

impl Fixed {
    /// Zero.
    pub const ZERO: Self = px(0);
    /// One.
    pub const ONE: Self = px(1);

    /// `numerator ÷ denominator`, as in `Fixed::ratio(995, 1000)`.
    ///
    /// # Panics
    ///
    /// If `denominator` is zero.
    pub const fn ratio(numerator: i64, denominator: i64) -> Self {
        Self((numerator << FRACTION_BITS) / denominator)
    }

    /// Rounds down to a whole number.
    pub const fn floor(self) -> i64 {
        self.0 >> FRACTION_BITS
    }

    /// Rounds to the nearest whole number. A half rounds up.
    pub const fn round(self) -> i64 {
        Self(self.0 + Self::ONE.0 / 2).floor()
    }

    /// Without its sign.
    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// -1, 0 or 1.
    pub const fn signum(self) -> i64 {
        self.0.signum()
    }

    /// The square root, or zero for a negative number.
    pub fn sqrt(self) -> Self {
        Self((self.0.max(0) << FRACTION_BITS).isqrt())
    }

    /// The Euclidean remainder, in `0..period`.
    pub(crate) const fn wrap(self, period: Self) -> Self {
        Self(self.0.rem_euclid(period.0))
    }

    /// The shortest equivalent of this offset on an axis that wraps every `period`. With a period
    /// of 320, 300 becomes -20.
    ///
    /// # Panics
    ///
    /// If `period` is zero.
    pub fn shortest(self, period: Self) -> Self {
        (self + period / 2).wrap(period) - period / 2
    }

    /// Moves towards `target` by at most `limit`.
    pub(crate) fn approach(self, target: Self, limit: Self) -> Self {
        target.clamp(self - limit, self + limit)
    }

    /// Interpolates from `self` at 0 to `other` at 1, without clamping.
    pub(crate) fn lerp(self, other: Self, t: Self) -> Self {
        self + (other - self) * t
    }

    /// Smoothstep: clamps to between 0 and 1, and eases in and out.
    pub(crate) fn smoothstep(self) -> Self {
        let t = self.clamp(Self::ZERO, Self::ONE);
        t * t * (px(3) - t * 2)
    }

    /// The nearest float. It is for drawing and sound only, as the simulation must be exact.
    pub fn to_f32(self) -> f32 {
        self.0 as f32 / Self::ONE.0 as f32
    }
}

impl fmt::Debug for Fixed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.0 as f64 / Self::ONE.0 as f64)
    }
}

operators! {
    Fixed:
    Add::add(self, other: Fixed) => Self(self.0 + other.0);
    Sub::sub(self, other: Fixed) => Self(self.0 - other.0);
    Neg::neg(self) => Self(-self.0);
    Mul::mul(self, other: Fixed) => Self(self.0 * other.0 / Self::ONE.0);
    Div::div(self, other: Fixed) => Self::ratio(self.0, other.0);
    Mul::mul(self, times: i64) => Self(self.0 * times);
    Div::div(self, parts: i64) => Self(self.0 / parts);
}

impl AddAssign for Fixed {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Fixed {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn left_rounds_as_right_does() {
        let (speed, friction) = (Fixed::ratio(7, 3), Fixed::ratio(995, 1000));
        assert_eq!(-speed * friction, -(speed * friction));
        assert_eq!(-speed / friction, -(speed / friction));
    }

    #[test]
    fn the_shortest_way_may_cross_the_seam() {
        assert_eq!(px(300).shortest(px(320)), px(-20));
        assert_eq!(px(-300).shortest(px(320)), px(20));
        assert_eq!(px(100).shortest(px(320)), px(100));
    }

    #[test]
    fn roots_are_exact_where_they_can_be() {
        assert_eq!(Fixed::ratio(9, 4).sqrt(), Fixed::ratio(3, 2));
        assert_eq!(px(-4).sqrt(), Fixed::ZERO);
    }
}
