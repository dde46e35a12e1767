//! Enums whose variants have names, for files, the command line and the screen.

/// Defines an enum with `ALL`, `name` and `named`. A variant is named as it is spelt, unless it is
/// followed by `= "another name"`.
macro_rules! named_enum {
    (
        $(#[$about:meta])* $visibility:vis enum $Enum:ident {
            $($(#[$doc:meta])* $variant:ident $(= $name:expr)?,)*
        }
    ) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $Enum { $($(#[$doc])* $variant),* }

        #[allow(dead_code, reason = "not every enum needs all three")]
        impl $Enum {
            /// Every one, in the order that they are listed in.
            pub const ALL: [Self; [$(Self::$variant),*].len()] = [$(Self::$variant),*];

            /// As files and the game spell it.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => [$($name,)? stringify!($variant)][0]),* }
            }

            /// The one with this name, in any letter case.
            pub fn named(word: &str) -> Option<Self> {
                Self::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(word))
            }
        }
    };
}
pub(crate) use named_enum;
