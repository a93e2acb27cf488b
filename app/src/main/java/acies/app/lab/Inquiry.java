package acies.app.lab;

import acies.app.lab.wire.StudyEntry;
import acies.engine.data.BadInput;
import acies.lab.study.Findings;
import acies.lab.study.Ledger;
import acies.lab.study.Study;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One study on the server, which can be stopped and taken up again. */
final class Inquiry {
    private static final Logger LOG = LoggerFactory.getLogger(Inquiry.class);

    private final String id;
    private final Path file;
    private volatile Findings findings;
    private volatile String problem = "";
    private volatile boolean wanted;
    private volatile boolean running;

    /** Held for as long as the file is being written. */
    private final Object pen = new Object();

    private volatile Runnable interrupter = () -> {};

    Inquiry(String id, Path file, Findings findings) {
        this.id = id;
        this.file = file;
        this.findings = findings;
    }

    static Inquiry load(String id, Path file) {
        Findings findings = new Findings(Ledger.study(file));
        Ledger.read(file, findings::add);
        return new Inquiry(id, file, findings);
    }

    synchronized void start(ExecutorService queue, int threads) {
        if (!wanted && !findings.isDone()) {
            wanted = true;
            problem = "";
            var run = queue.submit(() -> run(threads));
            interrupter = () -> run.cancel(true);
        }
    }

    private void run(int threads) {
        synchronized (pen) {
            if (Thread.interrupted()) {
                return;
            }
            running = true;
            try (Ledger ledger = Ledger.open(file, study())) {
                findings = ledger.findings();
                ledger.run(threads, () -> {});
            } catch (CancellationException stopped) {
                return;
            } catch (BadInput failure) {
                problem = failure.faults().get(0).message();
            } catch (RuntimeException failure) {
                LOG.error("A fault in the study {}", id, failure);
                problem = "A fault in Acies stopped it. The details are in the window where Acies runs.";
            } finally {
                running = false;
            }
            wanted = false;
        }
    }

    /** Returns once nothing more will be written. */
    synchronized void stop() {
        interrupter.run();
        synchronized (pen) {
            wanted = false;
        }
    }

    StudyEntry entry() {
        String state = wanted ? "waiting" : "stopped";
        if (findings.isDone()) {
            state = "done";
        } else if (!problem.isEmpty()) {
            state = "broken";
        } else if (running) {
            state = "running";
        }
        return new StudyEntry(
                id,
                study().title(),
                state,
                findings.fought(),
                study().battles(),
                study().stopsEarly(),
                findings.progress(),
                problem);
    }

    Findings findings() {
        return findings;
    }

    Study study() {
        return findings.study();
    }

    Path file() {
        return file;
    }
}
