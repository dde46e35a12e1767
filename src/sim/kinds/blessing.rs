use crate::named::named_enum;

named_enum! {
    /// A lasting power, won at a gate. `docs/rules.md` has the numbers. They are in the order of the
    /// frames of their art.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Blessing {
        /// More flaps, which charge faster.
        #[default]
        TwinWings = "Twin wings",
        /// A dive's landing destroys the hazards around it.
        Thunder,
        /// Stars fly to the angel.
        Magnet,
        /// The angel falls slowly, unless it dives.
        Glide,
        /// A dive can be steered.
        Swoop,
        /// A flap leaves a cloud to land on.
        Cloud,
        /// A shot kicks the angel upward.
        Recoil,
        /// The chain drains slowly.
        Hourglass,
        /// Rising into a creature destroys it, and feeds the chain.
        Crown,
    }
}

/// The blessings that an angel has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Blessings(u16);

impl Blessings {
    /// Whether it has this one.
    pub fn has(self, blessing: Blessing) -> bool {
        self.0 & 1 << blessing as u16 != 0
    }

    /// Each one that it has.
    pub fn iter(self) -> impl Iterator<Item = Blessing> {
        Blessing::ALL.into_iter().filter(move |&blessing| self.has(blessing))
    }

    pub(crate) fn add(&mut self, blessing: Blessing) {
        self.0 |= 1 << blessing as u16;
    }
}
