package acies.rules.hoplite.procedure;

import acies.engine.data.Bands;
import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.dice.Dice;
import acies.engine.form.Key;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Told;
import acies.rules.hoplite.troops.ClassCode;
import acies.rules.hoplite.troops.Troops;
import java.util.List;
import java.util.Map;

/** A unit's shot at a general who has strayed from his troops. */
public final class ShootGeneral extends HopliteProcedure<ShootGeneral.Shot, Told> {
    public static final Told RETIRES = new Told("retires", "The general retires", 0.1);
    public static final Told ONE_HIT = new Told("hit-1", "The general is hit", 0.8);
    public static final Told TWO_HITS = new Told("hit-2", "The general is hit twice", 1);

    private static final Told MISS = new Told("miss", "A miss", 0);

    public record Shot(
            @Key(name = "class", about = "the shooters' class code, such as C2C2")
            ClassCode code) {
        public Shot {
            Shooting.checkShoots(code);
        }
    }

    private final Rule rule;
    private final Bands<List<Told>> results;

    ShootGeneral(RuleData generals, Troops troops) {
        super("shoot-general", "Shooting at a general", troops.form(Shot.class));
        RuleData table = generals.get("shot-at").get("results");
        Map<String, Told> known = Told.byId(MISS, RETIRES, ONE_HIT, TWO_HITS);
        this.rule = table.rule();
        this.results = table.bands(
                1,
                ClassCode.BEST_SHOOTING,
                row -> row.row(6).stream().map(cell -> cell.choice(known)).toList());
    }

    @Override
    public Told resolve(Shot shot, Dice dice, Tally tally) {
        tally.open("shooter");
        return results.at(shot.code().shooting()).get(tally.show(rule, dice.d6()) - 1);
    }
}
