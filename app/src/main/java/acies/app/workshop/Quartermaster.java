package acies.app.workshop;

import acies.app.workshop.wire.Levy;
import acies.app.workshop.wire.Review;
import acies.engine.data.BadInput;
import acies.engine.data.Fault;
import acies.engine.data.Faults;
import acies.engine.data.Node;
import acies.engine.data.Place;
import acies.engine.dice.Dice;
import acies.engine.dice.SeededDice;
import acies.record.army.ArmyText;
import acies.record.army.Kit;
import acies.record.army.Pairing;
import acies.record.army.Points;
import acies.record.army.QuickBattle;
import acies.record.army.Recruiter;
import acies.record.army.Stock;
import acies.record.library.Army;
import acies.record.library.Rulebook;
import acies.table.game.Rules;
import acies.table.scenario.Roster;
import acies.table.scenario.UnitSpec;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rolls, prices and checks armies for the builder and the quick battle. */
record Quartermaster(Bench bench, Papers papers) {
    private static Dice dice() {
        return new SeededDice(ThreadLocalRandom.current().nextLong());
    }

    private Node collection(@Nullable String id) {
        return id == null
                ? Node.of(Place.NOWHERE, Map.of())
                : Docs.parse(papers.open(id).yaml());
    }

    private Stock stock(Rulebook rulebook, @Nullable String id) {
        return id == null ? Stock.endless(rulebook) : Stock.read(rulebook, collection(id));
    }

    /** What is left when the other army has had its share. */
    private Stock stock(Rulebook rulebook, Review.Inspection asked) {
        Stock stock = stock(rulebook, asked.collection());
        String other = asked.other();
        if (other != null) {
            Army.listed(rulebook, Docs.parse(other)).units().forEach(stock::take);
        }
        return stock;
    }

    Levy.Levied levy(Levy levy) {
        if (levy.parties().isEmpty() || levy.parties().size() > 2) {
            throw new BadInput("Give one army or two.");
        }
        Rulebook rulebook = bench.rulebook(levy.ruleset());
        Kit kit = Kit.of(rulebook);
        int size =
                Node.of(Place.NOWHERE, Map.of("size", levy.size())).get("size").integer(1, Roster.MOST_PIECES / 2);
        List<Pairing.Party> parties =
                levy.parties().stream().map(party -> party(kit, party)).toList();
        Pairing pairing = new Pairing(Points.of(kit), stock(rulebook, levy.collection()), size, levy.even());
        return new Levy.Levied(pairing.roll(parties, dice()).stream()
                .map(army -> Docs.json(new ArmyText(rulebook, army).tree()))
                .toList());
    }

    private static Pairing.Party party(Kit kit, Levy.Party party) {
        String list = party.list();
        String army = party.army();
        if (list != null && army == null) {
            return Pairing.Party.rolled(new Recruiter(kit, Docs.parse(list)));
        }
        if (army == null || list != null) {
            throw new BadInput("Give either a list or an army.");
        }
        return Pairing.Party.kept(Army.read(kit.rulebook(), Docs.parse(army)));
    }

    /** The unit that takes another's place. */
    String reroll(Review.Inspection asked) {
        Node doc = Docs.parse(asked.army());
        Rulebook rulebook = bench.rulebook(doc);
        List<UnitSpec> rest = new ArrayList<>(Army.listed(rulebook, doc).units());
        Recruiter recruiter = Recruiter.of(Kit.of(rulebook), doc);
        int index = Objects.requireNonNullElse(asked.unit(), -1);
        if (recruiter == null || index < 0 || index >= rest.size()) {
            throw new BadInput("Only a unit of an army with a list can be rerolled.");
        }
        UnitSpec old = rest.remove(index);
        Stock stock = stock(rulebook, asked);
        rest.forEach(stock::take);
        Node unit = recruiter.another(old, rest, recruiter.size(doc), stock, dice());
        if (unit == null) {
            throw new BadInput("Nothing else can take its place within the list's limits"
                    + (asked.collection() == null ? "." : " and your collection."));
        }
        return Docs.unit(rulebook.rules(), unit);
    }

    Node meet(Levy.Meeting meeting) {
        Node a = Docs.parse(meeting.a());
        Rulebook rulebook = bench.rulebook(a);
        return new QuickBattle(
                        rulebook,
                        Army.read(rulebook, a),
                        Army.read(rulebook, Docs.parse(meeting.b())),
                        meeting.region(),
                        collection(meeting.collection()))
                .stage(meeting.seed())
                .source();
    }

    Review review(Review.Inspection asked) {
        String yaml = Docs.yaml(Docs.parse(asked.army()));
        Node doc = Docs.parse(yaml);
        Rulebook rulebook = bench.rulebook(doc);
        Kit kit = Kit.of(rulebook);
        Points prices = Points.of(kit);
        List<Fault> faults = new ArrayList<>();
        Army army = null;
        try {
            army = Army.read(rulebook, doc);
        } catch (BadInput problem) {
            faults.addAll(problem.faults());
        }
        Map<String, Double> shared = army == null ? Map.of() : kit.qualities(army);
        List<UnitSpec> units = new ArrayList<>();
        List<Integer> points = new ArrayList<>();
        for (Node line : doc.get("units", List.of()).items()) {
            UnitSpec unit =
                    new Faults().attempt(() -> rulebook.rules().unitForm().read(line));
            points.add(unit == null ? 0 : prices.of(unit, shared));
            Stream.ofNullable(unit).forEach(units::add);
        }
        Recruiter recruiter = Recruiter.of(kit, doc);
        List<String> advice = new ArrayList<>(recruiter == null ? List.of() : recruiter.strayings(units, doc));
        Stock stock = stock(rulebook, asked);
        for (UnitSpec unit : units) {
            int lacking = stock.take(unit);
            if (lacking > 0) {
                advice.add(unit.name() + ": your collection lacks " + lacking + " of its bases.");
            }
        }
        return new Review(
                points,
                units.stream().mapToInt(UnitSpec::bases).sum(),
                recruiter == null ? 0 : recruiter.size(doc),
                recruiter != null && recruiter.list().drawsBases(),
                recruiter == null
                        ? List.of()
                        : quotas(recruiter, recruiter.limits(units, recruiter.size(doc)), prices, shared),
                advice,
                Docs.troubles(faults, Docs.paths(doc)),
                yaml,
                army == null ? "" : new ArmyText(rulebook, army).csv());
    }

    /** Recruits that differ only in their number of bases are offered once. */
    private static List<Review.Quota> quotas(
            Recruiter recruiter, List<Recruiter.Limit> limits, Points prices, Map<String, Double> shared) {
        Rules rules = prices.kit().rulebook().rules();
        List<Review.Quota> quotas = new ArrayList<>();
        for (Recruiter.Limit limit : limits) {
            Map<Object, Review.Recruit> offers = new LinkedHashMap<>();
            for (Recruiter.Recruit recruit : recruiter.recruits()) {
                if (recruit.line() == quotas.size()) {
                    Node unit = recruiter.usual(recruit);
                    offers.putIfAbsent(
                            recruit.qualities(),
                            new Review.Recruit(
                                    Docs.unit(rules, unit),
                                    prices.of(rules.unitForm().read(unit), shared)));
                }
            }
            quotas.add(new Review.Quota(
                    limit.name(), limit.count(), limit.min(), limit.max(), List.copyOf(offers.values())));
        }
        return quotas;
    }
}
