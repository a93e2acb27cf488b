package acies.rules.simon.common;

import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Form;
import acies.engine.play.Battle;
import acies.engine.procedure.HouseModifiers;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Told;
import acies.engine.state.Piece;
import java.util.function.BiConsumer;

/** A test: one d100 under a chance. Most of the rules of both games are one of these. */
public final class RollUnder<S extends Record> extends Heading<S, Told> {
    /** What sets one test apart: the lines of its chance, and what passing and failing are called. */
    public record Kind<S extends Record>(
            String id, String title, Form<S> form, BiConsumer<S, Tally> chance, Told pass, Told fail) {}

    private final Kind<S> kind;
    private final Percentile d100;
    private final HouseModifiers<S> house;

    /** The section holds the test's {@code modifiers}. */
    public RollUnder(Percentile d100, RuleData section, Kind<S> kind) {
        super(kind.id(), kind.title(), kind.form());
        this.kind = kind;
        this.d100 = d100;
        this.house = new HouseModifiers<>(section.get("modifiers"), kind.form());
    }

    @Override
    public Told resolve(S situation, Dice dice, Tally tally) {
        tally.open("unit");
        kind.chance().accept(situation, tally);
        house.addTo(tally, situation);
        return d100.passes(dice, tally) ? kind.pass() : kind.fail();
    }

    public boolean isPass(Told result) {
        return result.equals(kind.pass());
    }

    /** Rolls a unit's test in a battle. */
    public boolean passes(Battle<?> battle, Piece unit, S situation) {
        return isPass(battle.resolve(by(unit, situation)));
    }
}
