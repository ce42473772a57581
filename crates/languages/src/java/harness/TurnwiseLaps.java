/** Counts the laps of one entry into a loop. See laps.rs. */
final class TurnwiseLaps {
    private final int line;
    private final long leastLaps;
    private final double span;
    private long laps;
    private double since;

    TurnwiseLaps(int line, long leastLaps, double span) {
        this.line = line;
        this.leastLaps = leastLaps;
        this.span = span;
    }

    void lap() {
        // The clock costs far more than a lap.
        if (++laps % 256 != 0) return;
        double now =
                java.lang.management.ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
        if (laps == 256) since = now;
        // A loop that prints must not reach the output limit first.
        if (laps == leastLaps) System.out.close();
        if (laps >= leastLaps && now - since > span) {
            System.err.println("turnwise-stuck " + line + " " + laps);
            Runtime.getRuntime().halt(1);
        }
    }
}
