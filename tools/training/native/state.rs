//! The table, and the small changes to it. See `rules/core/state.py` and `pieces.py`.

use crate::chance::Chance;
use crate::content::*;
use crate::list::List;
use crate::moves::{Move, On, VERBS};
use crate::steps::{Cause, Step};
use crate::tally::Doings;

pub const NOBODY: usize = 9;
pub const SLOTS: usize = 3;
const SUPPLY: [u8; 3] = [30, 30, 20];

pub type Pile = List<Card, 63>;
pub type Moves = List<Move, 80>;

/// A set of villagers, one in each bit.
pub type Villagers = u16;
pub const EVERYONE: Villagers = 0b111_111_111;

pub fn of_colour(colour: usize) -> Villagers {
    0b111 << (3 * colour)
}

pub fn each(villagers: Villagers) -> impl Iterator<Item = usize> + Clone {
    let mut left = villagers & EVERYONE;
    std::iter::from_fn(move || {
        let first = (left != 0).then_some(left.trailing_zeros() as usize);
        left &= left.wrapping_sub(1);
        first
    })
}

pub fn those(holds: impl Fn(usize) -> bool) -> Villagers {
    (0..9).fold(0, |found, it| found | (holds(it) as Villagers) << it)
}

#[derive(Clone, Copy, Default)]
pub struct InPlay {
    pub card: Card,
    pub secrets: u8,
    pub used: bool,
    pub due: bool,
}

#[derive(Clone, Copy)]
pub struct Player {
    pub influence: i32,
    pub hand: Pile,
    pub deck: Pile,
    pub discard: Pile,
}

#[derive(Clone, Copy)]
pub struct State {
    pub setup: &'static Setup,
    pub chance: Chance,
    pub turn: u8,
    pub mover: Seat,
    pub pawns: u8,
    pub familiar_pawn: bool,
    pub extra_pawns: u8,
    pub ritual_barred: bool,
    pub witch_is: usize,
    /// In the order of drawing; the first `drawn` of them are cleared.
    pub suspects: [u8; 8],
    pub drawn: u8,
    pub evidence: u8,
    pub living: Villagers,
    pub tokens: [[u8; 9]; 3],
    pub pawn_on: [Option<Seat>; 9],
    pub investigations: [Option<Card>; 9],
    pub rows: [List<InPlay, SLOTS>; 5],
    pub lasting: List<(Seat, &'static Passive), 8>,
    pub players: [Player; 2],
    pub looking: List<Card, 15>,
    pub steps: List<Step, 24>,
    pub choices: Moves,
    pub winner: Option<Seat>,
    // In place of a log:
    pub doings: [Doings; 9],
    pub verbs: [u8; VERBS],
    /// Whether something hidden has come to light.
    pub news: bool,
    /// The pawns that were left when it first did, on a table in thought.
    pub informed: u8,
}

impl State {
    pub fn deal(setup: &'static Setup, seed: u64) -> State {
        let (mut chance, mut suspects) = (Chance(seed), [0, 1, 2, 3, 4, 5, 6, 7, 8]);
        chance.shuffle(&mut suspects);
        let players = [Witch, Hunter].map(|seat| {
            let start = &setup.starts[seat as usize];
            let mut deck: Pile = start.deck.iter().copied().collect();
            chance.shuffle(&mut deck);
            let mut hand: Pile = (0..start.hand).map(|_| deck.remove(0)).collect();
            hand.sort();
            Player { influence: start.influence, hand, deck, discard: Pile::new() }
        });
        let mover = if setup.turn % 2 == 1 { Witch } else { Hunter };
        let mut state = State {
            setup,
            chance,
            turn: setup.turn,
            mover,
            pawns: 2 + mover as u8,
            familiar_pawn: mover == Witch && setup.turn > 1,
            extra_pawns: 0,
            ritual_barred: false,
            witch_is: suspects[0] as usize,
            suspects: suspects[1..].try_into().unwrap(),
            drawn: 0,
            evidence: setup.evidence,
            living: EVERYONE,
            tokens: setup.tokens,
            pawn_on: [None; 9],
            investigations: [None; 9],
            rows: [List::new(); 5],
            lasting: List::new(),
            players,
            looking: List::new(),
            steps: [Step::Action].into_iter().collect(),
            choices: Moves::new(),
            winner: None,
            doings: Default::default(),
            verbs: [0; VERBS],
            news: false,
            informed: 0,
        };
        for &card in setup.starts.iter().flat_map(|it| it.in_play) {
            state.row_mut(face(card).kind).push(InPlay { card, ..Default::default() });
        }
        state.advance();
        state
    }

    /// As the mover knows it. See `rules/core/blind.py`.
    pub fn blind(&self) -> State {
        let (mut twin, asked) = (*self, self.steps[self.steps.len() - 1]);
        let (seen_in_hand, seen_in_deck) = match asked {
            Step::Browse(Peek(_), ..) => (!self.shown(asked).is_empty(), Pile::new()),
            Step::Browse(Search(_) | Foresee(_), ..) => (false, self.shown(asked)),
            _ => (false, Pile::new()),
        };
        for (seat, player) in twin.players.iter_mut().enumerate() {
            let (own, size) =
                (seat == self.mover as usize, player.deck.len() + player.discard.len());
            player.deck = if own { seen_in_deck } else { Pile::new() };
            player.deck.extend((player.deck.len()..size).map(|_| UNSEEN));
            if !own && !seen_in_hand {
                player.hand.fill(UNSEEN);
            }
        }
        let known = if self.mover == Hunter { self.drawn as usize } else { 0 };
        twin.suspects[known..].fill(NOBODY as u8);
        if self.mover == Hunter {
            twin.witch_is = NOBODY;
        }
        State { chance: Chance(0), news: false, ..twin }
    }

    pub fn own(&self) -> &Player {
        &self.players[self.mover as usize]
    }

    pub fn player(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat as usize]
    }

    pub fn row(&self, row: Kind) -> &[InPlay] {
        &self.rows[row as usize]
    }

    pub fn row_mut(&mut self, row: Kind) -> &mut List<InPlay, SLOTS> {
        &mut self.rows[row as usize]
    }

    pub fn on(&self, token: Token, villager: usize) -> u8 {
        self.tokens[token as usize][villager]
    }

    /// The living with at least so many.
    pub fn holding(&self, token: Token, least: u8) -> Villagers {
        self.living & those(|it| self.on(token, it) >= least)
    }

    pub fn total(&self, token: Token) -> u8 {
        self.tokens[token as usize].iter().sum()
    }

    pub fn supply(&self, token: Token) -> u8 {
        let brews = if token == Secrets { self.row(Brew) } else { &[] };
        SUPPLY[token as usize] - self.total(token) - brews.iter().map(|it| it.secrets).sum::<u8>()
    }

    pub fn cleared(&self) -> &[u8] {
        &self.suspects[..self.drawn as usize]
    }

    pub fn dead(&self) -> u8 {
        9 - self.living.count_ones() as u8
    }

    pub fn pawns_left(&self) -> u8 {
        self.pawns + self.familiar_pawn as u8
    }

    pub fn between_actions(&self) -> bool {
        self.steps.len() <= 1
    }

    fn passives(&self) -> impl Iterator<Item = (Seat, &'static Passive)> + '_ {
        let cards = self.row(Ally).iter().chain(self.row(Enchantment)).map(|it| face(it.card));
        cards.map(|it| (it.kind.side(), &it.passive)).chain(self.lasting.iter().copied())
    }

    /// For the mover.
    pub fn cost_change(&self) -> i32 {
        let change = |(seat, it): (Seat, &Passive)| {
            if seat == self.mover {
                it.own_costs
            } else {
                it.opponent_costs
            }
        };
        self.passives().map(change).sum()
    }

    pub fn raid_cost(&self) -> u8 {
        let change: i32 = self.passives().map(|(_, it)| it.raid_clues).sum();
        (self.setup.raid_cost + change).max(2) as u8
    }

    pub fn trigger(&mut self, occasion: Occasion, villager: usize) {
        for seat in [Witch, Hunter] {
            let (lasting, row) = (self.lasting, self.rows[seat.standing_row() as usize]);
            let of_lasting = lasting.iter().rev().filter(|it| it.0 == seat).map(|it| it.1);
            for it in of_lasting.chain(row.iter().rev().map(|it| &face(it.card).passive)) {
                if it.after.contains(&occasion) {
                    self.perform(it.effect, Cause::of(seat).at(villager));
                }
            }
        }
    }

    pub fn perform(&mut self, effects: Effects, cause: Cause) {
        self.steps.extend(effects.iter().rev().map(|it| Step::Perform(it, cause)));
    }

    pub fn change(&mut self, by: Seat, token: Token, villager: usize, change: i8) {
        let count = &mut self.tokens[token as usize][villager];
        let change = change.max(-(*count as i8));
        *count = (*count as i8 + change) as u8;
        if by == Witch {
            self.doings[villager].follow(token, change);
        }
    }

    pub fn put(&mut self, by: Seat, token: Token, on: On) {
        match on {
            On::Villager(it) => {
                self.change(by, token, it as usize, 1);
                if token == Favors {
                    self.trigger(Occasion::Favor, it as usize);
                }
            }
            On::Slot(row, place) => self.row_mut(row)[place as usize].secrets += 1,
            _ => unreachable!(),
        }
    }

    pub fn take(&mut self, token: Token, from: On) {
        match from {
            On::Villager(it) => self.change(self.mover, token, it as usize, -1),
            On::Slot(row, place) => self.row_mut(row)[place as usize].secrets -= 1,
            _ => unreachable!(),
        }
    }

    pub fn change_influence(&mut self, seat: Seat, change: i32) {
        self.player(seat).influence = (self.player(seat).influence + change).max(0);
    }

    pub fn change_evidence(&mut self, change: i32) {
        self.evidence = (self.evidence as i32 + change).clamp(0, 9) as u8;
    }

    pub fn take_from_deck(&mut self, seat: Seat, most: u8) -> List<Card, 15> {
        let player = &mut self.players[seat as usize];
        if player.deck.len() < most as usize {
            player.discard.sort();
            self.chance.shuffle(&mut player.discard);
            player.deck.extend(player.discard.iter().copied());
            player.discard.clear();
        }
        let count = player.deck.len().min(most as usize);
        let mut cards: List<Card, 15> = (0..count).map(|_| player.deck.remove(0)).collect();
        cards.sort();
        self.news |= count > 0;
        cards
    }

    pub fn add_to_hand(&mut self, seat: Seat, cards: &[Card]) {
        self.player(seat).hand.extend(cards.iter().copied());
        self.player(seat).hand.sort();
    }

    pub fn draw(&mut self, seat: Seat, most: u8) {
        let cards = self.take_from_deck(seat, most);
        self.add_to_hand(seat, &cards);
    }

    pub fn discard(&mut self, seat: Seat, card: Card) {
        self.player(seat).hand.take(card);
        self.player(seat).discard.push(card);
    }

    pub fn discard_from_play(&mut self, on: On) {
        let card = match on {
            On::Villager(it) => self.investigations[it as usize].take(),
            On::Slot(row, place) => Some(self.row_mut(row).remove(place as usize).card),
            _ => unreachable!(),
        };
        if let Some(card) = card {
            self.player(face(card).kind.side()).discard.push(card);
        }
    }

    pub fn finish(&mut self, winner: Seat) {
        self.winner = Some(winner);
        self.steps.clear();
        self.choices.clear();
    }
}
