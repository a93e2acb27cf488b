package acies.rules.spqr.battle;

import acies.engine.data.Words;
import acies.engine.state.FlagSlot;
import acies.engine.state.IntSlot;
import acies.engine.state.Layout;
import acies.engine.state.Piece;
import acies.engine.state.PieceSlot;
import acies.engine.state.Side;
import acies.engine.state.State;
import acies.engine.state.Whole;
import acies.rules.spqr.procedure.Procedures;
import acies.rules.spqr.troops.TroopType;
import acies.rules.spqr.troops.Unit;
import acies.table.scenario.Scenario;
import acies.table.umpire.Desk;
import acies.table.umpire.Fights;
import acies.table.umpire.Intent;
import acies.table.umpire.Labels;
import acies.table.umpire.Track;
import acies.table.umpire.Umpire;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The turn as it is umpired, and the rosters. */
public final class SpqrUmpire extends Umpire<Base> {
    private static final Layout NOTES = Fights.LAYOUT.extend();
    static final IntSlot<Side> BID_IN_TURN = NOTES.number(Side.class, "bid-in-turn");
    static final FlagSlot<Piece> UPHILL = NOTES.flag(Piece.class, "uphill");
    /** The enemy that it has declared a charge on by itself. */
    static final PieceSlot<Piece> TARGET = NOTES.piece(Piece.class, "target");

    private static final int MOST_POINTS = 999;

    final SpqrBattle play;

    private SpqrUmpire(SpqrBattle play, Desk desk) {
        super(play, desk, NOTES);
        this.play = play;
    }

    public static SpqrUmpire of(Scenario scenario, Measures measures, Procedures procedures, Desk desk) {
        List<Base> pieces = Labels.numbered(Base.muster(scenario, measures), Base::labelled);
        return new SpqrUmpire(new SpqrBattle(scenario, pieces, NO_DICE, measures, procedures), desk);
    }

    @Override
    protected void arrange() {
        RealFigures figures = new RealFigures(this);
        play.figures = figures;
        skip("settle");
        new UmpiredTempo(this).arrange();
        new UmpiredCombat(this, figures).arrange();
        new UmpiredOrders(this).arrange();
    }

    @Override
    public String describe(Base base) {
        if (base.isLeader()) {
            boolean officer = play.purses.officers(base.side()).contains(base);
            return officer
                    ? "Officer, " + Words.id(base.leader().temperament())
                    : "General, " + Words.id(base.leader().quality());
        }
        Unit unit = base.unit();
        return unit.type().name + ", " + Words.id(unit.grade()) + (unit.elite() ? ", elite" : "")
                + (unit.isUnformed() ? ", unformed" : "") + "; move " + desk().say(unit.type().move)
                + (unit.type().shoots() ? ", range " + desk().say(unit.type().range) : "");
    }

    @Override
    public List<Track> tracks(Base base) {
        State state = play.state();
        List<Track> tracks = presence(base);
        if (play.purses.officers(base.side()).contains(base)) {
            tracks.add(Track.of("Tempo points", state, Slots.OFFICER_POINTS, base, 0, MOST_POINTS));
        } else if (!base.isLeader()) {
            tracks.addAll(List.of(
                    Track.of("Shaken levels", state, Slots.SHAKEN, base, 0, play.measures.routsAt - 1),
                    Track.of("Terrain shaken levels", state, Slots.TERRAIN_SHAKEN, base, 0, TroopType.MOST_SHAKEN),
                    Track.of("Order", state, Slots.ORDER, base),
                    Track.of("Routing", state, Slots.ROUTING, base),
                    Track.of("Halted", state, Slots.HALTED, base),
                    Track.of("Charging", state, Slots.CHARGING, base),
                    Track.of("In march column", state, Slots.COLUMN, base)));
            if (play.status.isPursuing(base)) {
                tracks.add(Track.flag(
                        "Pursuing", () -> play.status.isPursuing(base), still -> state.set(Slots.QUARRY, base, null)));
            }
        }
        return tracks;
    }

    @Override
    public List<Track> tracks(Side side) {
        return List.of(
                Track.of("Tempo points", play.state(), Slots.POINTS, side, 0, MOST_POINTS),
                Track.flag(
                        "Has the tempo",
                        () -> play.status.hasTempo(side),
                        has -> play.state()
                                .set(
                                        Slots.TEMPO,
                                        Whole.BATTLE,
                                        (has ? side : side.enemy()).of(Slots.Holder.A, Slots.Holder.B))),
                Track.of("Army morale", play.state(), Slots.MORALE, side));
    }

    @Override
    public @Nullable Side leader() {
        return play.morale.better();
    }

    @Override
    public int survivors(Base base) {
        return play.status.isRouting(base) ? 0 : super.survivors(base);
    }

    @Override
    protected boolean isFree(Base base) {
        return play.status.isStanding(base)
                && !play.status.isPursuing(base)
                && !play.state().is(Slots.HALTED, base)
                && !play.state().is(Slots.CHARGING, base)
                && super.isFree(base);
    }

    @Override
    protected boolean isWorn(Base base) {
        return play.status.levels(base) > 0;
    }

    @Override
    protected void order(List<Base> group, Intent intent) {
        new UmpiredOrders(this).obey(group, intent);
    }

    @Override
    protected Side dispute() {
        return play.tempo.dispute();
    }
}
