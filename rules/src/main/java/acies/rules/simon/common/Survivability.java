package acies.rules.simon.common;

import acies.engine.data.Rule;
import acies.engine.data.RuleData;
import acies.engine.form.Form;
import acies.engine.procedure.Tally;
import acies.engine.procedure.Told;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;

/** The sheet of Survivability boxes that every unit has, and the roll under the highest box left. */
public final class Survivability {
    public static final Told SAFE = new Told("safe", "no loss to {unit}", 1);

    private final RuleData section;
    private final Rule highest;
    private final int top;
    private final int step;
    private final int boxes;
    private final int perHit;
    private final int onFailure;

    public Survivability(RuleData data) {
        this.section = data.get("survivability");
        this.highest = section.rule();
        this.top = section.get("top").integer(0, Percentile.SIDES);
        this.step = data.get("sheet").get("step").integer(1, Percentile.SIDES);
        this.boxes = 1 + (top - section.get("bottom").integer(0, top)) / step;
        this.perHit = section.get("boxes-a-hit").integer(0, 100);
        this.onFailure = section.get("boxes-on-failure").integer(0, 100);
    }

    /** The roll, over a game's own situation and with its own name for a failure. */
    public <S extends Record> RollUnder<S> test(Percentile d100, Form<S> form, ToIntFunction<S> box, Told failure) {
        BiConsumer<S, Tally> chance = (situation, tally) -> tally.add(highest, box.applyAsInt(situation));
        return new RollUnder<>(
                d100, section, new RollUnder.Kind<>("survive", "Survivability", form, chance, SAFE, failure));
    }

    int boxes() {
        return boxes;
    }

    /** The number in a box, counting from 0. */
    int box(int index) {
        return top - index * step;
    }

    /** The highest box left on a sheet that has so many crossed off. */
    public int highest(int crossed) {
        return Math.max(0, box(crossed));
    }

    /** How many are crossed off after an attack's hits, which never take the last {@code spared}. */
    public int afterHits(int crossed, int hits, int spared) {
        return after(crossed, hits * perHit, spared);
    }

    /** The same after a failed roll. */
    public int afterFailure(int crossed, int spared) {
        return after(crossed, onFailure, spared);
    }

    private int after(int crossed, int more, int spared) {
        return Math.max(crossed, Math.min(boxes - spared, crossed + more));
    }

    /** A unit is destroyed with its last box, or with its last stand or tank. */
    public boolean isDestroyed(int crossed, int left) {
        return crossed >= boxes || left <= 0;
    }
}
