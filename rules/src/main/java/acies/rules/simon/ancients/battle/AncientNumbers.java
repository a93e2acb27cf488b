package acies.rules.simon.ancients.battle;

import acies.engine.data.RuleData;
import acies.rules.simon.ancients.procedure.Tests;
import acies.rules.simon.common.Percentile;
import acies.rules.simon.common.Survivability;
import acies.table.geometry.Box;
import acies.table.geometry.Scale;

/** The rule data that bears on the table rather than on a roll. Distances are in micrometres. */
public final class AncientNumbers {
    /** Who may drive off light troops. */
    enum Drivers {
        FORMED_HORSE,
        ALL_HORSE
    }

    private static final int MOST_HITS = 100;

    final int standWidth;
    final Drivers drivers;
    final int hitsOnDrivenOff;
    final int hitsOnCavalry;
    final int behind;
    final int foot;
    final int horse;
    final double rough;
    final int aboutFace;
    final int standOff;
    final int dress;
    final int further;
    final int runOverHits;
    final int meleeFallBack;
    final int usualMorale;
    final int volley;
    final int moraleHits;
    final int moraleFallBack;
    final int leaderless;
    final int breaks;
    final int lastBound;
    final int margin;
    private final Survivability sheet;

    public AncientNumbers(RuleData data, Scale scale) {
        this.standWidth = Scale.base(data.get("units").get("stand-width"));
        this.drivers = data.get("rulings").get("drive-off").choice(Drivers.class);
        this.hitsOnDrivenOff = data.get("drive-off").get("hits-on-light-troops").integer(0, MOST_HITS);
        this.hitsOnCavalry = data.get("drive-off").get("hits-on-cavalry").integer(0, MOST_HITS);
        this.behind = scale.of(data.get("retire").get("behind"));
        RuleData movement = data.get("movement");
        this.foot = scale.of(movement.get("foot"));
        this.horse = scale.of(movement.get("horse"));
        this.rough = movement.get("rough").number(1, 10);
        this.aboutFace = scale.of(movement.get("about-face"));
        // Any less, and a unit that did not charge would count as in contact.
        this.standOff = Math.max(4 * Box.TOUCH, scale.of(movement.get("stand-off")));
        this.dress = scale.of(movement.get("dress"));
        this.further = scale.of(data.get("charge").get("further"));
        this.runOverHits = data.get("charge").get("run-over-hits").integer(0, MOST_HITS);
        this.meleeFallBack = scale.of(data.get("melee").get("fall-back"));
        RuleData morale = data.get("morale");
        this.usualMorale = morale.get("usual").integer(0, Percentile.SIDES);
        this.volley = morale.get("volley").integer(1, MOST_HITS);
        this.moraleHits = morale.get("hits").integer(0, MOST_HITS);
        this.moraleFallBack = scale.of(morale.get("fall-back"));
        this.leaderless = morale.get("leaderless").integer(0, Tests.FURTHEST);
        RuleData victory = data.get("victory");
        this.breaks = victory.get("breaks").integer(1, 100);
        this.lastBound = victory.get("last-bound").integer(1, 100);
        this.margin = victory.get("margin").integer(0, 100);
        this.sheet = new Survivability(data);
    }

    public Survivability sheet() {
        return sheet;
    }
}
