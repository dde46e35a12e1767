//! What is drawn in the field: the actors, and the effects that events set off.

pub mod actors;
pub mod animation;
pub mod badge;
pub mod border;
pub mod dive_marker;
pub mod effects;
pub mod hit_masks;
pub mod interpolation;
pub mod lost_life;
pub mod marks;
pub mod outfit;
pub mod particles;
pub mod shapes;
pub mod slots;
pub mod tower_end;
pub mod trail;
pub mod transitions;
pub mod wide_maze;
