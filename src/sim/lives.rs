use super::Pose;

const AT_START: u32 = 3;

/// Ticks from losing a life to returning, or to the end of the game.
const DOWN_TICKS: u32 = 60;
/// Ticks that the angel blinks and can't be hurt.
const INVULNERABLE_TICKS: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Condition {
    Vulnerable,
    Invulnerable,
    Down,
    Gone,
}

/// The lives left, and whether the angel is down or invulnerable after losing one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lives {
    left: u32,
    lost: u32,
    condition: Condition,
    /// Until it is no longer down, or no longer invulnerable.
    ticks_left: u32,
}

impl Default for Lives {
    fn default() -> Self {
        Self { left: AT_START, lost: 0, condition: Condition::Vulnerable, ticks_left: 0 }
    }
}

impl Lives {
    /// The most that the angel can hold.
    pub const MAX: u32 = 5;

    pub(crate) fn set_left(&mut self, left: u32) {
        self.left = left;
    }

    /// Lives left, the current one included.
    pub fn left(&self) -> u32 {
        self.left
    }

    /// Lives lost so far.
    pub fn lost(&self) -> u32 {
        self.lost
    }

    pub(crate) fn can_be_hurt(&self) -> bool {
        self.condition == Condition::Vulnerable
    }

    /// Whether the angel has just lost a life, and ignores input.
    pub fn is_down(&self) -> bool {
        matches!(self.condition, Condition::Down | Condition::Gone)
    }

    pub(crate) fn are_gone(&self) -> bool {
        self.condition == Condition::Gone
    }

    pub(crate) fn gain(&mut self) {
        self.left = (self.left + 1).min(Self::MAX);
    }

    /// Takes a life, even from an invulnerable angel. For a hit, check [`Self::can_be_hurt`] first.
    pub(crate) fn lose(&mut self) {
        if !self.is_down() {
            self.left -= 1;
            self.lost += 1;
            (self.condition, self.ticks_left) = (Condition::Down, DOWN_TICKS);
        }
    }

    /// Makes the angel invulnerable for as long as after a return.
    pub(crate) fn protect(&mut self) {
        if !self.is_down() {
            (self.condition, self.ticks_left) = (Condition::Invulnerable, INVULNERABLE_TICKS);
        }
    }

    /// Lets a tick pass. True on the tick that the angel returns.
    #[must_use]
    pub(crate) fn update(&mut self) -> bool {
        let was_down = self.is_down();
        (self.condition, self.ticks_left) = match (self.condition, self.ticks_left) {
            (Condition::Down, 1) if self.left == 0 => (Condition::Gone, 0),
            (Condition::Down, 1) => (Condition::Invulnerable, INVULNERABLE_TICKS),
            (Condition::Invulnerable, 1) => (Condition::Vulnerable, 0),
            (condition, ticks_left) => (condition, ticks_left.saturating_sub(1)),
        };
        was_down && !self.is_down()
    }

    pub(crate) fn pose(&self) -> Pose {
        match self.condition {
            Condition::Vulnerable => Pose::Plain,
            Condition::Invulnerable => Pose::Blinking,
            Condition::Down | Condition::Gone => Pose::Tumbling,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_returned_angel_is_safe_for_150_ticks() {
        let mut lives = Lives::default();
        lives.lose();
        while !lives.update() {}
        let mut safe_ticks = 0;
        while !lives.can_be_hurt() {
            assert_eq!(lives.pose(), Pose::Blinking);
            assert!(!lives.update());
            safe_ticks += 1;
        }
        assert_eq!((safe_ticks, lives.left(), lives.lost()), (150, 2, 1));
    }

    #[test]
    fn the_third_life_is_the_last() {
        let mut lives = Lives::default();
        let mut returns = 0;
        for _ in 0..1000 {
            lives.lose();
            returns += u32::from(lives.update());
        }
        assert!(lives.are_gone());
        assert_eq!((returns, lives.lost()), (2, 3));
    }
}
