//! The shapes of cards and setups. `tools/training/content.py` writes the stock ones in them.

use crate::state::Villagers;
use crate::tally::Trace;
pub use {Effect::*, Kind::*, Seat::*, Token::*};

include!(env!("ROANOKE_CONTENT"));

/// An index into `CARDS`, which is sorted by id.
pub type Card = u8;
pub type Effects = &'static [Effect];
pub const UNSEEN: Card = 0;

#[derive(Clone, Copy, PartialEq)]
pub enum Seat {
    Witch,
    Hunter,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    Clues,
    Secrets,
    Favors,
}

/// The first five are also the rows.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Kind {
    Location,
    Ally,
    Brew,
    Familiar,
    Enchantment,
    Investigation,
    Event,
    Charm,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Villagers,
    ThisVillager,
    ThisColour,
    OneColour,
    OnePerColour,
    BareVillagers,
    EachVillager,
    EachOfOneColour,
    Brews,
    OneVillager,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Favor,
    Exonerate,
    Raid,
    Consume,
    Innocent,
    WitchVisit,
    HunterVisit,
    WitchPlay,
    HunterPlay,
}

#[derive(Clone, Copy, PartialEq)]
#[allow(dead_code)] // the stock cards do not count them all
pub enum Measure {
    Clues,
    Secrets,
    Favors,
    FavoredVillagers,
    DeadVillagers,
    ClearedSuspects,
    OpposingHand,
    Brews,
    Enchantments,
    Investigations,
    IsYou,
    IsCleared,
}

/// The flag of `Influence` and `Evidence` says that the change is the opponent's.
pub enum Effect {
    Influence(i32, bool),
    Evidence(i32, bool),
    Draw(u8),
    Look(u8, u8),
    Play(u8, i8),
    Put(Token, u8, Place),
    Remove(Token, u8, Place),
    Shift(Token, u8, Place),
    Spend(Token, u8, Place, Effects),
    Evict(Effects),
    Destroy(&'static [Kind]),
    RandomDiscard(u8),
    Bar,
    Choose(&'static [Effects]),
    Target(Effects),
    When(Measure, u8, Effects, Effects),
    ForEach(Measure, u8, Effects),
    Search(&'static [Kind]),
    Recover(&'static [Kind]),
    Peek(u8),
    Foresee(u8),
    DiscardOwn(u8, Effects),
    ExtraPawn(u8),
    Until(Passive),
}

/// A standing effect and a trigger, either of which may be empty.
pub struct Passive {
    pub own_costs: i32,
    pub opponent_costs: i32,
    pub raid_clues: i32,
    pub after: &'static [Occasion],
    pub effect: Effects,
}

pub struct Face {
    pub id: &'static str,
    pub kind: Kind,
    pub cost: i32,
    pub effect: Effects,
    pub upkeep: Effects,
    pub activated: Effects,
    pub empowered: Effects,
    pub passive: Passive,
    pub empower_influence: i32,
    pub empower_cards: u8,
    pub visitor: Option<Seat>,
    pub charge: u8,
    pub upkeep_cost: i32,
    pub lift_cost: i32,
}

pub struct Host {
    pub target: usize,
    pub tokens: u8,
    pub skill: Effects,
}

/// `deck` lacks the cards that start in play.
pub struct Start {
    pub influence: i32,
    pub hand: u8,
    pub deck: &'static [Card],
    pub in_play: &'static [Card],
}

pub struct Setup {
    pub evidence_cost: u8,
    pub favors_needed: u8,
    pub clues_everywhere: bool,
    pub raid_cost: i32,
    pub hosts: [Host; 9],
    pub turn: u8,
    pub evidence: u8,
    pub tokens: [[u8; 9]; 3],
    pub starts: [Start; 2],
    pub traces: [Trace; 9],
    pub feeders: [Villagers; 3],
    pub rich: Villagers,
    pub gives_influence: Villagers,
    pub gives_cards: Villagers,
    pub gives_plays: Villagers,
}

pub fn face(card: Card) -> &'static Face {
    &CARDS[card as usize]
}

impl Seat {
    pub fn other(self) -> Seat {
        [Hunter, Witch][self as usize]
    }

    pub fn token(self) -> Token {
        [Secrets, Clues][self as usize]
    }

    pub fn standing_row(self) -> Kind {
        [Enchantment, Ally][self as usize]
    }
}

impl Token {
    pub fn owner(self) -> Seat {
        [Hunter, Witch, Witch][self as usize]
    }
}

impl Kind {
    pub fn side(self) -> Seat {
        if matches!(self, Location | Ally | Investigation | Event) {
            Hunter
        } else {
            Witch
        }
    }

    pub fn is_row(self) -> bool {
        (self as usize) < 5
    }
}
