package acies.rules.hoplite.battle;

import acies.engine.data.Words;
import acies.engine.state.Side;
import acies.engine.state.State;
import acies.rules.hoplite.procedure.Nerve;
import acies.rules.hoplite.troops.TroopType;
import acies.table.umpire.Desk;
import acies.table.umpire.Fights;
import acies.table.umpire.Intent;
import acies.table.umpire.Track;
import acies.table.umpire.Umpire;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The turn as it is umpired, and the rosters. Morale, pursuit, duels and the news of a lost general run as in play. */
public final class HopliteUmpire extends Umpire<Unit> {
    final HopliteBattle play;
    private final Units units;

    private HopliteUmpire(HopliteBattle play, Desk desk) {
        super(play, desk, Fights.LAYOUT);
        this.play = play;
        this.units = play.units;
    }

    public static HopliteUmpire of(Muster muster, Desk desk) {
        return new HopliteUmpire(new HopliteBattle(muster, NO_DICE), desk);
    }

    @Override
    protected void arrange() {
        play.figures = new RealFigures(this);
        skip("pick-edge", "deploy");
        instead("post-heroes", task -> Side.BOTH.forEach(this::postHero));
        instead("compulsory", task -> table().troops(task.side()).forEach(play.compulsory::move));
        new UmpiredMoves(this).arrange();
        new UmpiredCombat(this).arrange();
    }

    private void postHero(Side side) {
        Unit general = play.generals.of(side);
        if (general != null && play.generals.character(side).isHeroic() && table().host(general) == null) {
            Unit host = desk().which(
                            "post " + side.id(),
                            "A heroic general",
                            "Which front-line unit does " + general.name() + " fight with?",
                            table().troops(side));
            if (host != null) {
                join(general, host);
            }
        }
    }

    @Override
    public String describe(Unit unit) {
        if (unit.isLeader()) {
            return "General, "
                    + Words.plain(play.generals.character(unit.side()).id()) + "; move "
                    + desk().say(play.generals.pace(unit));
        }
        TroopType type = units.type(unit);
        int range = unit.card.weapon().range();
        return type.text() + " " + units.code(unit) + ", " + units.bases(unit) + " of " + unit.card.bases()
                + " bases; move " + desk().say(type.move()) + ", charge " + desk().say(type.charge())
                + (range == 0 ? "" : ", range " + desk().say(range));
    }

    @Override
    public List<Track> tracks(Unit unit) {
        State state = play.state();
        List<Track> tracks = presence(unit);
        if (unit.isLeader()) {
            tracks.addAll(List.of(
                    Track.of("Character", state, Slots.CHARACTER, unit.side()),
                    Track.of("Unhorsed", state, Slots.UNHORSED, unit.side()),
                    Track.of("Lamed", state, Slots.LAMED, unit.side())));
            return tracks;
        }
        tracks.addAll(List.of(
                Track.number(
                        "Bases",
                        1,
                        unit.card.bases(),
                        () -> units.bases(unit),
                        bases -> form(unit, bases, units.files(unit))),
                Track.number(
                        "Frontage",
                        1,
                        unit.card.bases(),
                        () -> units.files(unit),
                        files -> form(unit, units.bases(unit), files)),
                Track.of(
                        "Fighting ability",
                        state,
                        Slots.ABILITY,
                        unit,
                        1,
                        units.type(unit).bestAbility()),
                Track.of("Morale", state, Slots.STATUS, unit),
                Track.of("Disorganised", state, Slots.DISORGANISED, unit),
                Track.of("Times pushed back", state, Slots.PUSHED_BACK, unit, 0, Nerve.MOST_ROUNDS / 2),
                Track.of("Rounds against one enemy", state, Slots.ROUNDS, unit, 0, Nerve.MOST_ROUNDS / 2),
                Track.of("Owes a morale test", state, Slots.OWES_TEST, unit)));
        return tracks;
    }

    void form(Unit unit, int bases, int files) {
        play.state().set(Slots.BASES, unit, bases);
        play.formations.take(unit, play.formations.formed(unit, table().box(unit), Math.min(bases, files)));
    }

    @Override
    public List<Track> tracks(Side side) {
        return List.of(
                Track.of("A unit routed last turn", play.state(), Slots.AFTER_ROUT, side),
                Track.of("A unit got Revenge last turn", play.state(), Slots.AFTER_REVENGE, side),
                Track.of("The general declined a duel", play.state(), Slots.UNAVENGED, side));
    }

    @Override
    public @Nullable Side leader() {
        return play.victory.leader();
    }

    @Override
    public int survivors(Unit unit) {
        return table().isGone(unit) || units.routs(unit) ? 0 : units.bases(unit);
    }

    @Override
    protected boolean isFree(Unit unit) {
        return play.moves.whyStill(unit) == null;
    }

    @Override
    protected boolean isWorn(Unit unit) {
        return units.isDisorganised(unit);
    }

    @Override
    protected void order(List<Unit> group, Intent intent) {
        boolean driven = play.generals.drives(group.get(0).side()) && intent != Intent.CHARGE;
        super.order(group, driven ? Intent.ADVANCE : intent);
    }

    @Override
    protected void join(Unit general, Unit unit) {
        play.generals.join(general, unit);
    }
}
