package acies.rules.hosts.battle;

import acies.engine.data.RuleData;
import acies.engine.procedure.Bans;
import acies.rules.hosts.procedure.Meeting;
import acies.rules.hosts.procedure.Procedures;
import acies.rules.hosts.troops.Arm;
import acies.rules.hosts.troops.Catalogue;
import acies.table.geometry.Facing;
import acies.table.geometry.Scale;
import acies.table.scenario.Tabletop;

/** All the rule data that a battle is played by. Distances are in micrometres. */
public record Book(
        Scale scale,
        Catalogue catalogue,
        Procedures rolls,
        Bans<Meeting> chargeBans,
        Bases bases,
        Paces paces,
        Retreats retreats,
        Lines lines,
        Stakes victory,
        int commandRange,
        int arc) {
    public record Bases(int width, int depth, int general) {}

    /** A share is the part of a full move that is left. */
    public record Paces(int general, double manoeuvreShare, double halfMoveShare, double roughShare, int keepOff) {}

    public record Retreats(int foot, int mounted, int room, int trappedHits) {
        int of(Company company) {
            return company.type().arm() == Arm.MOUNTED ? mounted : foot;
        }
    }

    public record Lines(int interval, int furthest) {}

    /** Losses are in percentage points of an army, and a company counts 100. */
    public record Stakes(int breaksAt, int lightWorth, int lastTurn, int margin) {}

    public static Book read(RuleData data) {
        Scale scale = Tabletop.read(data).scale();
        Catalogue catalogue = new Catalogue(data, scale);
        RuleData bases = data.get("bases");
        RuleData movement = data.get("movement");
        RuleData retreat = data.get("retreat");
        RuleData legion = data.get("legion");
        RuleData victory = data.get("victory");
        return new Book(
                scale,
                catalogue,
                Procedures.read(data, catalogue),
                new Bans<>(data.get("charging").get("bans"), catalogue.form(Meeting.class)),
                new Bases(
                        Scale.base(bases.get("width-mm")),
                        Scale.base(bases.get("depth-mm")),
                        Scale.base(bases.get("general-mm"))),
                new Paces(
                        scale.of(data.get("generals").get("move")),
                        share(movement.get("manoeuvre-share")),
                        share(movement.get("half-move-share")),
                        share(movement.get("rough-share")),
                        scale.of(movement.get("keep-off").number(0.1, 12))),
                new Retreats(
                        scale.of(retreat.get("foot")),
                        scale.of(retreat.get("mounted")),
                        scale.of(retreat.get("room")),
                        retreat.get("trapped-hits").integer(0, Catalogue.MOST_HITS)),
                new Lines(scale.of(legion.get("interval").number(0.1, 12)), scale.of(legion.get("furthest"))),
                new Stakes(
                        victory.get("breaks-at").integer(1, 100),
                        (int) Math.rint(100 * share(victory.get("light-share"))),
                        victory.get("last-turn").integer(1, 200),
                        victory.get("margin").integer(0, 100)),
                scale.of(data.get("command").get("range")),
                data.get("shooting").get("arc").integer(0, 90) * Facing.DEGREE);
    }

    private static double share(RuleData share) {
        return share.number(0.05, 1);
    }
}
