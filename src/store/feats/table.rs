//! Every feat, in about the order that a player earns them, and then those of the trials.

use super::Reward::{self, Outfit as Wear, Trail};
use super::{Feat, HEAVEN_METRES, Measure::*, SKY_METRES};
use crate::look::{Outfit::*, TrailStyle::*};
use crate::replay::Count::*;
use crate::sim::Medal::*;

macro_rules! feats {
    ($($name:literal $goal:literal $measure:expr, $target:expr $(, $reward:expr)?;)*) => {
        [$(Feat { name: $name, goal: $goal, measure: $measure, target: $target, reward: feats!(@ $($reward)?) }),*]
    };
    (@) => { None::<Reward> };
    (@ $reward:expr) => { Some($reward) };
}

pub static FEATS: [Feat; 34] = feats! {
    "Take the plunge"  "Dive 10 times in one climb"       Dives, 10;
    "Linked up"        "Make a chain of 5"                Chain, 5, Trail(Sparkles);
    "Heads up"         "Stomp 3 creatures in one climb"   Best(Stomps), 3;
    "Second wind"      "Flap 3 times in one climb"        Best(Flaps), 3;
    "Storm chaser"     "Reach Storm"                      Height, SKY_METRES, Wear(Scarf);
    "Blessed"          "Clear a gate on the way up"       Best(Gates), 1;
    "Stargazer"        "Catch 50 stars in one climb"      Best(Stars), 50;
    "Sharpshooter"     "Destroy 8 hazards in one climb"   Best(Kills), 8;
    "In the groove"    "Make a chain of 10"               Chain, 10;
    "Regular"          "Play the daily 3 days in a row"   Streak, 3, Trail(Bubbles);
    "Sure-footed"      "Reach Storm with no life lost"    Metres(Unhurt), SKY_METRES;
    "No safety net"    "Reach Storm with no flap"         Metres(Flapless), SKY_METRES;
    "Night owl"        "Reach Night"                      Height, 2 * SKY_METRES, Wear(Butterfly);
    "Lamplighter"      "Take 5 lanterns in one climb"     Best(Lanterns), 5;
    "Unbroken"         "Make a chain of 20"               Chain, 20, Trail(Rainbow);
    "Peacemaker"       "Cross Storm with no shot"         Metres(Peaceful), SKY_METRES, Trail(Feathers);
    "Early bird"       "Reach Storm in 45 seconds"        Metres(Sprint), SKY_METRES;
    "First light"      "Reach Dawn"                       Height, 3 * SKY_METRES;
    "Sun rider"        "Ride 5 sunbeams in one climb"     Best(Sunbeams), 5;
    "Gatekeeper"       "Clear 3 gates in one climb"       Best(Gates), 3;
    "Pilgrim"          "Beat the guardian"                Height, HEAVEN_METRES, Wear(Peacock);
    "Devoted"          "Play the daily 7 days in a row"   Streak, 7;
    "Gate crasher"     "Clear each gate on its own"       LoneGates, 3;
    "Easy does it"     "Finish the gentle climb"          GentleHeight, HEAVEN_METRES;
    "Old school"       "Climb 1,000 m in Classic"         ClassicHeight, 1000;
    "Imp's bane"       "Stomp 200 creatures in all"       Total(Stomps), 200;
    "Nine graces"      "Win each of the 9 blessings"      EveryBlessing, 9;
    "Perpetual motion" "Make a chain of 50"               Chain, 50;
    "And beyond"       "Climb on past Heaven to 4,500 m"  Height, 5 * SKY_METRES;
    "Immaculate"       "Reach Heaven with no life lost"   Best(Flawless), 1, Wear(Sunburst);
    "Tried and true"   "Finish 10 trials"                 Trials(Bronze), 10, Trail(Confetti);
    "Silver lining"    "Win silver in 20 trials"          Trials(Silver), 20, Wear(Balloons);
    "Trial by fire"    "Win gold in 20 trials"            Trials(Gold), 20, Trail(Flames);
    "Golden age"       "Win gold in all 40 trials"        Trials(Gold), 40, Wear(Laurels);
};
