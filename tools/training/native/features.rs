//! The counts that the value is told. See `rules/bots/features/`, which names each of them.

use crate::content::*;
use crate::list::List;
use crate::state::*;
use crate::tally::Odds;

const WHOLE: i32 = 200;
const BY_ODDS: usize = 14;
pub const SHARED: usize = 13 + 7 + 45 + BY_ODDS + 8;
pub const STANDING: usize = 18 + 9 + 8;
pub const PLACES: usize = 6;

pub type Standing = [u8; STANDING];
pub type CardPlaces = List<u16, 48>;

macro_rules! counts {
    ($($count:expr),* $(,)?) => { [$(($count) as u8),*] };
}

/// Whom a player can visit when next it places pawns, and with how many.
#[derive(Clone, Copy)]
struct Reach {
    pawns: i32,
    free: Villagers,
    covered: Villagers,
    feeders: [i32; 3],
    rich_feeders: [i32; 3],
}

impl Reach {
    /// The pawns left over for feeding, if it can get at the villager at all.
    fn spare(&self, at: usize) -> Option<i32> {
        let spare = self.pawns - 1 - has(self.covered, at);
        (has(self.free | self.covered, at) == 1 && spare >= 0).then_some(spare)
    }

    /// A stock villager places one token, or two if it is rich.
    fn feed(&self, colour: usize, visits: i32) -> i32 {
        visits.min(self.feeders[colour]) + visits.min(self.rich_feeders[colour])
    }

    fn best_visits(&self, wanted: [i32; 3], visits: i32) -> i32 {
        let (mut twos, mut ones) = (0, 0);
        for colour in 0..3 {
            let rich = (wanted[colour] / 2).min(self.rich_feeders[colour]);
            twos += rich;
            ones += (wanted[colour] - 2 * rich).min(self.feeders[colour] - rich);
        }
        visits.min(twos) + visits.min(twos + ones)
    }
}

fn count(villagers: Villagers) -> i32 {
    villagers.count_ones() as i32
}

fn has(villagers: Villagers, at: usize) -> i32 {
    (villagers >> at & 1) as i32
}

pub struct Village<'a> {
    state: &'a State,
    odds: [i32; 9],
    /// By odds, and among equals in table order.
    ranks: [i32; 9],
    his: Reach,
    hers: Reach,
    held: Villagers,
    opposed: Villagers,
    investigated: [Villagers; 2],
    in_colour: [[i32; 3]; 3],
    bare: [i32; 3],
    raid_cost: i32,
}

impl<'a> Village<'a> {
    pub fn new(state: &'a State, odds: &Odds) -> Self {
        let (mover, left, setup) = (state.mover, state.pawns_left() as i32, state.setup);
        let pawns_of = |seat| state.living & those(|it| state.pawn_on[it] == Some(seat));
        let (held, opposed) = (pawns_of(mover), if left > 0 { pawns_of(mover.other()) } else { 0 });
        let [hers, his] = [Witch, Hunter].map(|seat| {
            let (pawns, shut, covered) = match (seat == mover, left) {
                (false, _) => (3, 0, held),
                (true, 0) => (3, 0, 0),
                (true, _) => (left, held, opposed),
            };
            let free = state.living & !shut & !covered;
            let feeders = |among| setup.feeders.map(|it| count(it & among));
            Reach {
                pawns,
                free,
                covered,
                feeders: feeders(free),
                rich_feeders: feeders(free & setup.rich),
            }
        });
        let mut investigated = [0; 2];
        for at in each(state.investigated()) {
            investigated[face(state.investigations[at].unwrap()).visitor.unwrap() as usize] |=
                1 << at;
        }
        let odds = odds.map(|it| (it * WHOLE as f32 + 0.5) as i32);
        let bare = if setup.clues_everywhere { state.living & !state.holding(Clues, 1) } else { 0 };
        Village {
            state,
            odds,
            ranks: std::array::from_fn(|at| 16 * odds[at] - at as i32),
            his,
            hers,
            held,
            opposed,
            investigated,
            bare: [0, 1, 2].map(|it| count(bare & of_colour(it))),
            in_colour: state
                .tokens
                .map(|on| [0, 3, 6].map(|at| (on[at] + on[at + 1] + on[at + 2]) as i32)),
            raid_cost: state.raid_cost() as i32,
        }
    }

    pub fn shared(&self) -> [u8; SHARED] {
        let (state, cost, held, opposed) = (self.state, self.raid_cost, self.held, self.opposed);
        let (setup, own, other) =
            (state.setup, state.own(), &state.players[state.mover.other() as usize]);
        let short =
            ((8 - state.drawn as i32) * setup.evidence_cost as i32 - state.evidence as i32).max(0);
        let unread = state
            .cleared()
            .iter()
            .filter(|&&it| it as usize == NOBODY && state.mover == Hunter)
            .count() as u8;
        let lasting = state.lasting.iter().filter(|it| it.0 == state.mover).count();
        let counters = counts![
            1,
            state.pawns_left(),
            state.familiar_pawn,
            state.ritual_barred,
            short,
            state.drawn - unread,
            unread,
            state.evidence,
            state.dead(),
            state.turn,
            setup.evidence_cost,
            setup.favors_needed,
            cost,
            own.influence.min(255),
            other.influence.min(255),
            own.hand.len(),
            other.hand.len(),
            own.discard.iter().filter(|&&it| it == UNSEEN).count(),
            lasting,
            state.lasting.len() - lasting,
        ];

        let [clue, twice, source, spare] = [1, 2, 3, 4].map(|it| state.holding(Clues, it));
        let [secret, secrets, ripe] = [1, 2, 3].map(|it| state.holding(Secrets, it));
        let [favored, doubled] = [1, 2].map(|it| state.holding(Favors, it));
        let [enough, near, far] =
            [0, 1, 2].map(|it| state.holding(Favors, setup.favors_needed - it));
        let (two, free, [hers, his]) = (twice & !source, self.his.free, self.investigated);
        let Setup {
            rich, gives_influence: influence, gives_cards: cards, gives_plays: plays, ..
        } = *setup;
        let mut sums = [
            state.living & !clue,
            clue & !twice,
            two,
            source,
            spare,
            0,
            source & free,
            two & free,
            source & rich,
            source & rich & free,
            two & rich,
            source & influence,
            source & cards,
            source & plays,
            spare & self.his.covered,
            held & source,
            held & two,
            held & !clue,
            held & !secret,
            held & ripe,
            held & rich,
            held & influence,
            held & cards,
            held & plays,
            held & doubled,
            opposed,
            opposed & rich,
            opposed & plays,
            0,
            secret,
            ripe,
            0,
            favored,
            doubled,
            doubled & influence,
            doubled & cards,
            doubled & plays,
            enough,
            his & source,
            his & rich,
            his & plays,
            his & free,
            hers & rich,
            hers & plays,
            hers & favored,
        ]
        .map(|it| count(it) as u8);
        [sums[5], sums[28], sums[31]] = [Clues, Secrets, Favors].map(|it| state.total(it));
        let flags = [
            enough,
            near,
            far,
            secret,
            secrets,
            ripe,
            clue,
            twice,
            source,
            spare,
            held,
            held & near,
            opposed,
            hers,
        ];
        let mut by_odds = [0; BY_ODDS];
        for (at, odds) in self.odds.into_iter().enumerate() {
            by_odds
                .iter_mut()
                .zip(flags)
                .for_each(|(sum, it)| *sum += has(it, at) as u8 * odds as u8);
        }

        let (pawns, bare, clues) = (self.his.pawns, self.bare, self.in_colour[Clues as usize]);
        let evidence = pawns.min(count(source & free));
        let chained =
            |it| count(two & free & of_colour(it)).min(count(source & free & setup.feeders[it]));
        let outlook = counts![
            evidence,
            (short - evidence).max(0),
            (0..3).map(chained).sum::<i32>(),
            bare.iter().sum::<i32>() - self.his.best_visits(bare, pawns - 1),
            bare[0].max(bare[1]).max(bare[2]),
            clues.iter().filter(|&&it| it >= cost).count(),
            clues.iter().filter(|&&it| it > cost).count(),
            self.odds.iter().map(|it| it * it).sum::<i32>() / WHOLE,
        ];
        joined(&[&counters, &sums, &by_odds, &outlook])
    }

    pub fn rival_of(&self, villager: usize) -> Option<usize> {
        let best = (0..9).map(|it| self.ranks[it] * (it != villager) as i32).max().unwrap();
        (best > 0).then_some((-best & 15) as usize)
    }

    pub fn standing(&self, at: usize) -> Standing {
        let ritual = self.ritual(at);
        let hunt = self.hunt(at, ritual[1] <= 1);
        joined(&[&ritual, &hunt, &self.suspicion(at, hunt[0])])
    }

    fn on(&self, at: usize) -> [i32; 3] {
        self.state.tokens.map(|it| it[at] as i32)
    }

    fn ritual(&self, at: usize) -> [u8; 18] {
        let ([_, secrets, favors], setup, spare) =
            (self.on(at), self.state.setup, self.hers.spare(at));
        let missing = setup.favors_needed as i32 - favors;
        let feed = spare.map_or(0, |it| self.hers.feed(at / 3, it));
        let reach = secrets + feed - has(self.hers.covered, at);
        let able = spare.is_some() & (reach >= 0);
        let (made, short) = (able as i32 * (reach / 3).min(2), (missing + 1) * 3);
        counts![
            (missing + 1).max(0),
            (missing + 1 - made).max(0),
            secrets,
            (short - secrets).max(0),
            feed,
            (short - reach).max(0),
            (missing <= 0) & able,
            (missing <= 0) & !able,
            (secrets >= 3) as i32 * has(self.hers.free, at),
            secrets * has(self.held, at),
            has(self.held, at),
            has(self.opposed, at),
            has(setup.rich, at),
            has(self.investigated[Witch as usize], at),
            has(setup.gives_cards, at),
            has(setup.gives_plays, at),
            self.in_colour[Favors as usize][at / 3] - favors,
            self.in_colour[Secrets as usize][at / 3] - secrets,
        ]
    }

    fn hunt(&self, at: usize, soon: bool) -> [u8; 9] {
        let ([clues, _, favors], colour, cost) = (self.on(at), at / 3, self.raid_cost);
        let (covered, in_colour) =
            (has(self.his.covered, at), self.in_colour[Clues as usize][colour]);
        let for_a_raid = (cost + covered - in_colour).max(covered - clues).clamp(0, 5);
        let guard = (cost + 1 - in_colour).max(1 - clues).clamp(0, 5);
        let more = (3 + covered - clues).max(0) - ((clues == 0) & (self.bare[colour] > 0)) as i32;
        let wanted = [0, 1, 2].map(|it| self.bare[it] + more * (it == colour) as i32);
        let lacking = wanted.iter().sum::<i32>();
        let (raid, kill) = self.his.spare(at).map_or((5, 9), |spare| {
            (
                (for_a_raid - self.his.feed(colour, spare)).max(0),
                lacking - self.his.best_visits(wanted, spare),
            )
        });
        let enough = favors >= self.state.setup.favors_needed as i32;
        counts![
            kill,
            lacking,
            raid,
            for_a_raid,
            clues,
            in_colour,
            enough as i32 * (raid + 1),
            soon as i32 * (guard + 1),
            soon as i32 * (kill + 1),
        ]
    }

    fn suspicion(&self, at: usize, kill: u8) -> [u8; 8] {
        let (odds, rival) = (self.odds[at], self.rival_of(at));
        let load = |it| (self.state.on(Secrets, it) + 3 * self.state.on(Favors, it)) as i32;
        let lead = rival.map_or(WHOLE, |it| WHOLE * odds / (odds + self.odds[it]));
        let place = self.ranks.iter().filter(|&&it| it > self.ranks[at].max(0)).count();
        let others = (0..9).map(|it| load(it) * ((it != at) & (self.odds[it] > 0)) as i32);
        let most = if rival.is_some() { others.max().unwrap() } else { load(at) };
        let uncleared = 8 - self.state.drawn as i32 * (self.state.mover == Witch) as i32;
        let likely = WHOLE * odds * 8 / (odds * 8 + (WHOLE - odds) * uncleared).max(1);
        counts![
            odds,
            lead,
            place,
            (8 + load(at) - most).max(0),
            likely,
            likely * (kill == 0) as i32,
            likely * (kill <= 2) as i32,
            lead * (kill <= 1) as i32,
        ]
    }
}

fn joined<const N: usize>(parts: &[&[u8]]) -> [u8; N] {
    let (mut whole, mut at) = ([0; N], 0);
    for part in parts {
        whole[at..at + part.len()].copy_from_slice(part);
        at += part.len();
    }
    whole
}

/// Each is a card's index times `PLACES`, plus its place. See `features/cards.py`.
pub fn card_places(state: &State) -> CardPlaces {
    let row = |card: Card, place: u8| card as u16 * PLACES as u16 + place as u16;
    let budget = (state.own().influence - state.cost_change()).max(0);
    let hunting = state.mover == Hunter && state.pawns > 0;
    let in_hand = state.own().hand.iter().take(24);
    let mut places: CardPlaces =
        in_hand.map(|&it| row(it, (face(it).cost <= budget) as u8)).collect();
    places.extend(each(state.investigated()).map(|it| row(state.investigations[it].unwrap(), 2)));
    for held in state.rows.iter().flat_map(|it| it.iter()) {
        let waiting = face(held.card).charge - held.secrets + (held.used && hunting) as u8;
        places.push(row(held.card, 2 + waiting.min(3)));
    }
    places
}
