package acies.rules.hosts.battle;

import acies.engine.data.Words;
import acies.engine.state.Side;
import acies.rules.hosts.procedure.Obedience;
import acies.rules.hosts.troops.Special;
import acies.rules.hosts.troops.TroopType;
import acies.table.game.Appearance;
import acies.table.game.Look;
import acies.table.geometry.Scale;
import acies.table.troops.Stand;
import java.util.ArrayList;
import java.util.List;

/** Markers, details and gauges for the page. */
record HostsAppearance(Battlefield field, Victory victory) implements Appearance {
    @Override
    public Look look(Stand piece) {
        Company company = field.table().own(piece);
        Book book = field.book();
        if (company.isLeader()) {
            return Look.single(
                    piece,
                    List.of(),
                    List.of(
                            new Look.Detail(
                                    "Move", book.scale().say(book.paces().general())),
                            new Look.Detail(
                                    company.hasLegion() ? "Commands his legion within" : "Commands within",
                                    book.scale().say(book.commandRange()))));
        }
        return Look.single(piece, markers(company), details(company));
    }

    private List<Look.Marker> markers(Company company) {
        List<Look.Marker> markers = new ArrayList<>();
        if (field.hits(company) > 0) {
            markers.add(
                    new Look.Marker(Look.Symbol.HIT, Integer.toString(field.hits(company)), "Hits: " + hits(company)));
        }
        Obedience obedience = field.state().get(Slots.OBEDIENCE, company);
        if (field.is(Slots.CHARGED, company)) {
            markers.add(new Look.Marker(Look.Symbol.CHARGE, "", "Charged this turn"));
        } else if (field.is(Slots.MOVED, company)) {
            markers.add(new Look.Marker(Look.Symbol.MOVED, "", "Moved this turn"));
        } else if (field.is(Slots.RALLIED, company)) {
            markers.add(new Look.Marker(Look.Symbol.HOLD, "", "Spent this turn rallying"));
        } else if (obedience == Obedience.STANDS) {
            markers.add(new Look.Marker(Look.Symbol.HALT, "", "Out of command: stands this turn"));
        } else if (obedience == Obedience.HALF_MOVE) {
            markers.add(new Look.Marker(Look.Symbol.HALT, "½", "Out of command: half a move, and no charge"));
        }
        return markers;
    }

    private String hits(Company company) {
        return field.hits(company) + " of " + field.stamina(company);
    }

    private List<Look.Detail> details(Company company) {
        TroopType type = company.type();
        Scale scale = field.book().scale();
        List<Look.Detail> details = new ArrayList<>(List.of(
                new Look.Detail("Type", type.text()),
                new Look.Detail("Grade", Words.id(company.troops().grade())),
                new Look.Detail("Move", scale.say(type.move()))));
        if (type.isScythed()) {
            details.add(new Look.Detail("Scythes", "break up a line and kill nobody; bolt if hit"));
            return details;
        }
        details.add(new Look.Detail("Melee dice", Integer.toString(type.dice().value())));
        details.add(new Look.Detail("Hits", hits(company)));
        if (type.shoots()) {
            details.add(new Look.Detail("Range", scale.say(type.missiles().range())));
        }
        if (company.troops().special() != Special.NONE) {
            details.add(new Look.Detail(
                    "Special", Words.plain(Words.id(company.troops().special()))));
        }
        if (company.hasLegion()) {
            details.add(new Look.Detail("Legion", new Legions(field).isInLines(company) ? "in lines" : "not in lines"));
        }
        return details;
    }

    @Override
    public List<Gauge> gauges(Side side) {
        double lost = victory.toll(side).percent();
        int breaksAt = field.book().victory().breaksAt();
        return List.of(new Gauge(
                "Losses", Math.min(lost, breaksAt), breaksAt, (int) lost + "% lost; breaks at " + breaksAt + "%"));
    }
}
