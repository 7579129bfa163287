//! A beam search over the actions of a turn. See `rules/bots/planning.py` and `evaluation.py`.

use crate::chance::Chance;
use crate::content::*;
use crate::league::Character;
use crate::moves::{Move, On, Verb, SKIP};
use crate::state::*;
use crate::steps::Step;
use crate::tally::*;
use crate::value::Value;

const NEGLIGIBLE: f32 = 0.025;
const HARDLY_SUSPECT: f32 = 0.02;
const CURIOSITY: f32 = 0.003;
const DEEPEST_TRIAL: u8 = 1;

#[derive(Clone)]
pub struct Plan {
    pub chance: f32,
    pub line: Vec<Move>,
    pub state: State,
}

pub fn after(state: &State, made: Move) -> State {
    let mut state = *state;
    state.make(made);
    state
}

fn nudged(chance: f32, by: f32) -> f32 {
    if by == 0.0 {
        chance
    } else {
        chance / (chance + (1.0 - chance) * (-4.0 * by).exp())
    }
}

#[derive(Clone, Copy)]
pub struct Effort {
    pub width: usize,
    pub noise: f32,
    pub token_noise: f32,
}

pub struct Judge<'a> {
    effort: Effort,
    value: &'a mut Value,
    character: &'a Character,
    chance: &'a mut Chance,
    reading: Reading,
    pub odds: Odds,
    cover: Odds,
    liking_at_first: f32,
    /// Of each card, with the surcharge that it was tried at. They last for one pawn.
    gains_by_playing: Vec<(Card, i8, f32)>,
    /// Of a token's move, given how many lie there. They last for one action.
    token_gains: Vec<((Token, Move, u8), f32)>,
    worth_of_influence: Option<f32>,
}

impl<'a> Judge<'a> {
    pub fn new(
        state: &State,
        tally: &Tally,
        reader: &Reader,
        cover: Odds,
        value: &'a mut Value,
        character: &'a Character,
        effort: Effort,
        chance: &'a mut Chance,
    ) -> Self {
        let mut reading = Reading::new(tally, state, reader);
        let odds = ruling_out(reading.odds(state), state.cleared().iter().map(|&it| it as usize));
        Judge {
            effort,
            value,
            character,
            chance,
            reading,
            odds,
            cover,
            liking_at_first: character.liking(state),
            gains_by_playing: vec![],
            token_gains: vec![],
            worth_of_influence: None,
        }
    }

    /// The hunter's odds on this table, as the mover knows them.
    pub fn odds_at(&mut self, state: &State) -> Odds {
        match state.mover {
            Witch => self.reading.odds(state),
            Hunter => ruling_out(self.odds, each(!state.living)),
        }
    }

    pub fn chance(&mut self, state: &State) -> f32 {
        let hit: f32 = each(!state.living).map(|it| self.odds[it]).sum();
        if let Some(winner) = state.winner {
            return if winner == state.mover { 2.0 } else { hit };
        }
        let (odds, mut witches) = (self.odds_at(state), self.cover);
        if state.mover == Hunter {
            let near = |it| state.on(Favors, it) + 1 >= state.setup.favors_needed;
            let counted = |it: usize| odds[it] > NEGLIGIBLE || near(it);
            witches = ruling_out(odds, (0..9).filter(|&it| !counted(it)));
        }
        let chance = hit + (1.0 - hit) * self.value.chance(state, &odds, &witches);
        nudged(chance, self.character.liking(state) - self.liking_at_first)
    }

    /// The next action to take or, with a wider beam, all that are left. Each has its own moves.
    pub fn best_actions(&mut self, state: &State) -> Vec<Plan> {
        let root = Plan { chance: 0.0, line: vec![], state: *state };
        let begun = self.extended(&root, None);
        let begun = self.with_brews(begun);
        if !begun.line.is_empty() || state.pawns_left() == 0 {
            return vec![begun];
        }
        let (mut beam, width) = (vec![vec![root]], self.effort.width);
        let pawns = |plans: &[Plan]| {
            plans.last().map_or(0, |it| it.state.pawns_left() * it.state.winner.is_none() as u8)
        };
        while let Some(most) = beam.iter().map(|it| pawns(it)).max().filter(|&it| it > 0) {
            let (level, later): (Vec<_>, _) = beam.into_iter().partition(|it| pawns(it) == most);
            beam = later;
            for plans in best_distinct(level, width) {
                let from = Plan { line: vec![], ..plans[plans.len() - 1] };
                let mut children = self.next_actions(&from);
                children.sort_by(|a, b| b.chance.total_cmp(&a.chance));
                if width == 1 {
                    return vec![children.swap_remove(0)];
                }
                beam.extend(
                    children
                        .into_iter()
                        .take(width)
                        .map(|it| [&plans[..], &[self.with_brews(it)]].concat()),
                );
            }
        }
        best_distinct(beam, 1).swap_remove(0).split_off(1)
    }

    pub fn next_actions(&mut self, plan: &Plan) -> Vec<Plan> {
        self.gains_by_playing.clear();
        self.worth_of_influence = None;
        let mut children = vec![];
        for action in actions(&plan.state) {
            if matches!(action.verb, Verb::Raid | Verb::Eliminate)
                && self.odds[action.on.index()] < HARDLY_SUSPECT
            {
                continue;
            }
            if action.verb != Verb::Ready {
                children.push(self.extended(plan, Some(action)));
            } else if plan.state.pawns_left() > 1 {
                let freed = self.extended(plan, Some(action));
                for follow_up in actions(&freed.state).filter(|it| it.on == action.on) {
                    children.push(self.extended(&freed, Some(follow_up)));
                }
            }
        }
        for child in &mut children {
            child.chance = nudged(
                child.chance,
                self.effort.noise * self.chance.share() * (child.chance < 1.0) as u8 as f32,
            );
        }
        children
    }

    pub fn with_brews(&mut self, mut plan: Plan) -> Plan {
        loop {
            let choices = plan.state.choices;
            let drunk = choices
                .iter()
                .filter(|it| it.verb == Verb::Consume)
                .map(|&it| self.extended(&plan, Some(it)));
            match drunk.max_by(|a, b| a.chance.total_cmp(&b.chance)) {
                Some(best) if best.chance > plan.chance => plan = best,
                _ => return plan,
            }
        }
    }

    pub fn extended(&mut self, plan: &Plan, action: Option<Move>) -> Plan {
        let (mut plan, had_news) = (plan.clone(), plan.state.news);
        self.token_gains.clear();
        let mut next = action.or_else(|| self.default_move(&plan.state, 0));
        while let Some(made) = next {
            plan.line.push(made);
            plan.state.make(made);
            next = self.default_move(&plan.state, 0);
        }
        if plan.state.news && !had_news {
            plan.state.informed = plan.state.pawns_left();
        }
        plan.chance = self.chance(&plan.state);
        if plan.chance < 1.0 {
            plan.chance = nudged(plan.chance, CURIOSITY * plan.state.informed as f32);
        }
        plan
    }

    /// See `rules/bots/default_policy.py`.
    fn default_move(&mut self, state: &State, depth: u8) -> Option<Move> {
        if state.between_actions() {
            return state.choices.iter().copied().find(|it| it.verb == Verb::Exonerate);
        }
        let (step, first) = (state.steps[state.steps.len() - 1], state.choices[0]);
        let moves = state.choices.iter().copied().filter(|it| it.verb != Verb::Consume);
        Some(match step {
            _ if state.choices.len() == 1 => first,
            Step::Upkeep
            | Step::UseSkill { .. }
            | Step::Convert { .. }
            | Step::OfferInvestigation(_) => first,
            Step::PutTokens(it) => self.token_move(state, it.token, false),
            Step::TakeTokens { token, .. } => self.token_move(state, token, true),
            Step::PlaceOnEach { token, .. } | Step::PickUp(token, ..) | Step::SetDown(token, _) => {
                self.token_move(state, token, false)
            }
            Step::Attach(_)
            | Step::HandLimit
            | Step::DiscardAsCost(_)
            | Step::Keep(_)
            | Step::Browse(..) => self.best(state, moves).0,
            _ if depth > DEEPEST_TRIAL => {
                if state.choices.contains(&SKIP) {
                    SKIP
                } else {
                    first
                }
            }
            Step::PlayCards(_, surcharge) => self.card_to_play(state, surcharge, depth),
            _ => best_of(moves, |it| self.trial(state, it, depth)).0,
        })
    }

    fn best(&mut self, state: &State, moves: impl Iterator<Item = Move>) -> (Move, f32) {
        best_of(moves, |it| self.chance(&after(state, it)))
    }

    fn trial(&mut self, state: &State, made: Move, depth: u8) -> f32 {
        let mut state = after(state, made);
        while let Some(next) = self.default_move(&state, depth + 1) {
            state.make(next);
        }
        self.chance(&state)
    }

    fn card_to_play(&mut self, state: &State, surcharge: i8, depth: u8) -> Move {
        let (plays, mut now) =
            (state.choices.iter().copied().filter(|it| it.verb == Verb::Play), None);
        let (best, gain) = best_of(plays, |made| {
            let card = made.on.index() as Card;
            if let Some(&(_, tried_at, gain)) = self.gains_by_playing.iter().find(|it| it.0 == card)
            {
                let cost = |surcharge: i8| (face(card).cost + surcharge as i32).max(0) as f32;
                return gain + (cost(tried_at) - cost(surcharge)) * self.worth_of_influence(state);
            }
            let mut alone = *state;
            alone.steps = [Step::Action, Step::PlayCards(1, surcharge)].into_iter().collect();
            let gain =
                self.trial(&alone, made, depth) - *now.get_or_insert_with(|| self.chance(state));
            self.gains_by_playing.push((card, surcharge, gain));
            gain
        });
        if gain > 0.0 {
            best
        } else {
            SKIP
        }
    }

    fn worth_of_influence(&mut self, state: &State) -> f32 {
        if self.worth_of_influence.is_none() {
            let mut richer = *state;
            richer.change_influence(state.mover, 1);
            self.worth_of_influence = Some(self.chance(&richer) - self.chance(state));
        }
        self.worth_of_influence.unwrap()
    }

    fn best_token(
        &mut self,
        state: &State,
        token: Token,
        moves: impl Iterator<Item = Move>,
    ) -> (Move, f32) {
        let mut now = None;
        best_of(moves, |made| {
            let there = match made.on {
                On::Slot(row, place) => state.row(row)[place as usize].secrets,
                on => state.on(token, on.index()),
            };
            if let Some(known) = self.token_gains.iter().find(|it| it.0 == (token, made, there)) {
                return known.1;
            }
            let mut table = *state;
            if made.verb == Verb::Put {
                table.put(state.mover, token, made.on)
            } else {
                table.take(token, made.on)
            }
            let whim = self.effort.token_noise * (self.chance.share() - 0.5);
            let gain =
                nudged(self.chance(&table), whim) - *now.get_or_insert_with(|| self.chance(state));
            self.token_gains.push(((token, made, there), gain));
            gain
        })
    }

    fn token_move(&mut self, state: &State, token: Token, removing: bool) -> Move {
        let tokens = |state: &State, verb| {
            state.choices.iter().copied().filter(|it| it.verb == verb).collect::<Moves>()
        };
        let putting = state.choices[0].verb == Verb::Put;
        let moves = tokens(state, state.choices[0].verb);
        if putting || removing {
            if (token.owner() == state.mover) != putting && state.choices.contains(&SKIP) {
                return SKIP;
            }
            return if moves.len() == 1 {
                moves[0]
            } else {
                self.best_token(state, token, moves.iter().copied()).0
            };
        }
        let (take, loss) = self.best_token(state, token, moves.iter().copied());
        let (mut taken, mut puts) = (*state, Moves::new());
        if let Some(&Step::PlaceOnEach { villagers, .. }) = state.steps.last() {
            taken.take(token, take.on);
            puts.extend(each(villagers).take(1).map(|it| Verb::Put.at(it)));
        } else {
            taken.make(take);
            puts = tokens(&taken, Verb::Put);
        }
        let gain =
            self.best_token(&taken, token, puts.iter().copied().filter(|it| it.on != take.on)).1;
        if loss + gain > 0.0 {
            take
        } else {
            SKIP
        }
    }
}

fn best_distinct(mut beam: Vec<Vec<Plan>>, most: usize) -> Vec<Vec<Plan>> {
    let last = |plans: &[Plan]| {
        plans.last().map(|it| (it.chance, it.state.tokens, it.state.pawn_on)).unwrap()
    };
    beam.sort_by(|a, b| last(b).0.total_cmp(&last(a).0));
    beam.dedup_by_key(|it| (last(it).1, last(it).2));
    beam.truncate(most);
    beam
}

fn best_of(moves: impl Iterator<Item = Move>, mut worth: impl FnMut(Move) -> f32) -> (Move, f32) {
    moves.fold((SKIP, f32::MIN), |best, it| {
        let found = worth(it);
        if found > best.1 {
            (it, found)
        } else {
            best
        }
    })
}

/// The familiar pawn goes last, when she has played any familiar that she is going to.
fn actions(state: &State) -> impl Iterator<Item = Move> + '_ {
    let by_familiar = state.pawns == 0;
    let is_action = move |it: &Move| it.familiar == by_familiar && it.verb != Verb::Consume;
    state.choices.iter().copied().filter(is_action)
}
