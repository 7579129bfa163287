//! Moves and their notation.

use crate::content::{face, Card, Kind};
use std::fmt;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Verb {
    Gain,
    Draw,
    Play,
    Ready,
    Visit,
    Activate,
    Lift,
    Exonerate,
    Raid,
    Eliminate,
    Ritual,
    Consume,
    End,
    Use,
    Empower,
    Skip,
    Convert,
    Put,
    Take,
    Target,
    Colour,
    Keep,
    Discard,
    Replace,
    Attach,
    Pay,
    Dismiss,
    Favor,
    Secrets,
    First,
    Second,
    Third,
    Seize,
    Done,
}
pub const VERBS: usize = Verb::Done as usize + 1;

#[derive(Clone, Copy, PartialEq)]
pub enum On {
    Nothing,
    Villager(u8),
    Card(Card),
    Slot(Kind, u8),
    Colour(u8),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Move {
    pub verb: Verb,
    pub on: On,
    pub familiar: bool,
}

impl Verb {
    pub const fn on(self, on: On) -> Move {
        Move { verb: self, on, familiar: false }
    }

    pub const fn plain(self) -> Move {
        self.on(On::Nothing)
    }

    pub fn at(self, villager: usize) -> Move {
        self.on(On::Villager(villager as u8))
    }

    pub fn slot(self, row: Kind, place: usize) -> Move {
        self.on(On::Slot(row, place as u8))
    }
}
pub const SKIP: Move = Verb::Skip.plain();

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let colours = ["blue", "green", "red"];
        let subject = match self.on {
            On::Nothing => String::new(),
            On::Villager(it) => format!(" {}-{}", colours[it as usize / 3], it % 3 + 1),
            On::Card(it) => format!(" {}", face(it).id),
            On::Slot(row, place) => format!(" {row:?}-{}", place + 1),
            On::Colour(it) => format!(" {}", colours[it as usize]),
        };
        let pawn = if self.familiar { " familiar" } else { "" };
        out.write_str(&format!("{:?}{subject}{pawn}", self.verb).to_lowercase())
    }
}

impl On {
    pub fn index(self) -> usize {
        match self {
            On::Nothing => 0,
            On::Villager(it) | On::Card(it) | On::Slot(_, it) | On::Colour(it) => it as usize,
        }
    }
}
