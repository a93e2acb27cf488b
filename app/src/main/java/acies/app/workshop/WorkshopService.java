package acies.app.workshop;

import static acies.app.server.Requests.body;

import acies.app.server.House;
import acies.app.server.Service;
import acies.app.server.play.Shelf;
import acies.app.workshop.wire.Doc;
import acies.app.workshop.wire.Levy;
import acies.app.workshop.wire.Paper;
import acies.app.workshop.wire.Review;
import acies.app.workshop.wire.Upload;
import acies.engine.data.BadInput;
import acies.engine.data.Node;
import acies.record.army.ArmyText;
import acies.record.army.Kit;
import acies.record.army.Recruiter;
import acies.record.army.Stock;
import acies.record.library.Army;
import acies.record.library.Draft;
import acies.record.library.HouseShelf;
import acies.record.library.Rulebook;
import acies.record.validate.FileKind;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;

/** The routes of {@link acies.app.workshop.wire}. Each takes the name of house rules as {@code ?houseRules=}. */
public final class WorkshopService implements Service {
    private static final String ROOT = "/api/workshop/";

    private final Shelf shelf;
    private final HouseShelf houseRules;
    private final Papers papers;

    public WorkshopService(House house) {
        this.shelf = house.shelf();
        this.houseRules = new HouseShelf(house.data());
        this.papers = new Papers(house.data());
    }

    @Override
    public void addTo(RoutesConfig routes) {
        routes.get(
                ROOT + "outfits/{id}",
                http -> http.json(Outfitter.of(shelf.library(), bench(http).rulebook(id(http)))));
        routes.get(ROOT + "papers", http -> http.json(papers.list()));
        routes.get(ROOT + "papers/{id}", http -> http.json(papers.open(id(http))));
        routes.post(ROOT + "papers", http -> http.json(save(bench(http), body(http, Paper.Filing.class))));
        routes.delete(ROOT + "papers/{id}", http -> {
            papers.remove(id(http));
            http.status(HttpStatus.NO_CONTENT);
        });
        routes.post(ROOT + "open", http -> http.json(new Importer(bench(http)).open(body(http, Upload.class))));
        routes.get(
                ROOT + "scenarios/{id}",
                http -> http.json(
                        new Importer(bench(http)).scenario(shelf.library().scenario(id(http)))));
        routes.post(ROOT + "sketch", http -> http.json(new Sketcher(bench(http)).sketch(doc(http))));
        routes.post(ROOT + "balance", http -> http.json(new Sketcher(bench(http)).balance(doc(http))));
        routes.post(ROOT + "yaml", http -> http.json(new Doc(Docs.yaml(doc(http)))));
        routes.post(ROOT + "levy", http -> http.json(quartermaster(http).levy(body(http, Levy.class))));
        routes.post(
                ROOT + "review", http -> http.json(quartermaster(http).review(body(http, Review.Inspection.class))));
        routes.post(
                ROOT + "reroll",
                http -> http.json(new Doc(quartermaster(http).reroll(body(http, Review.Inspection.class)))));
        routes.post(
                ROOT + "meet",
                http -> http.json(new Doc(Docs.json(quartermaster(http).meet(body(http, Levy.Meeting.class))))));
    }

    private static String id(Context http) {
        return http.pathParam("id");
    }

    private static Node doc(Context http) throws IOException {
        return Docs.parse(body(http, Doc.class).doc());
    }

    private Bench bench(Context http) {
        return new Bench(shelf, houseRules.find(http.queryParam("houseRules")));
    }

    private Quartermaster quartermaster(Context http) {
        return new Quartermaster(bench(http), papers);
    }

    /** A scenario may be put by unfinished, so long as it can be laid out. */
    private Paper save(Bench bench, Paper.Filing filing) {
        Node doc = Docs.parse(Docs.yaml(Docs.parse(filing.text())));
        FileKind kind = FileKind.of(doc);
        Rulebook rulebook = bench.rulebook(doc);
        switch (kind) {
            case ARMY -> {
                Recruiter.of(Kit.of(rulebook), doc);
                doc = new ArmyText(rulebook, Army.read(rulebook, doc)).tree();
            }
            case COLLECTION -> Stock.read(rulebook, doc);
            case SCENARIO -> {
                Draft draft = Draft.of(bench.local(doc), doc);
                if (draft.setup() == null) {
                    throw new BadInput(draft.faults());
                }
            }
            default ->
                throw new BadInput(
                        "The workshop keeps armies, scenarios and collections, and this is " + kind.text() + ".");
        }
        return papers.save(filing, kind, rulebook.id(), doc);
    }

    @Override
    public void close() {
        papers.close();
    }
}
