import { expect, test } from "vitest";
import { withJava } from "../../support/needs";
import { snippets } from "./support";

const OPEN = "DrawingPanel p = new DrawingPanel(80, 60); java.awt.Graphics2D g = p.getGraphics();";
const RED = "g.setColor(java.awt.Color.RED);";

/** Each body, and what is recorded after the panel opens. */
const RECORDED = {
  "p.setBackground(0x102030); p.clear();": ["background  #102030", "clear  #102030"],
  [`${RED} p.clear(); g.fillOval(1, 2, 3, 4);`]: ["clear  #ffffff", "fillOval 1,2,3,4 #ff0000"],
  "g.setColor(new java.awt.Color(1, 2, 3, 4)); g.drawRect(0, 0, 5, 5);": [
    "drawRect 0,0,5,5 #01020304",
  ],
  "g.fill(new java.awt.geom.Ellipse2D.Double(0.5, 1, 4, 4));": ["fillOval 0.5,1,4,4 #000000"],
  "g.fillArc(0, 0, 4, 4, 0, 360); g.fillArc(0, 0, 4, 4, 0, 90);": [
    "fillOval 0,0,4,4 #000000",
    "fill 2,0,2,2 #000000",
  ],
  "g.translate(10, 10); g.rotate(1); g.scale(2, 2); g.fillOval(-1, -1, 2, 2);": [
    "fillOval 8,8,4,4 #000000",
  ],
  "var c = g.create(); c.translate(5, 0); c.setColor(java.awt.Color.RED); c.drawLine(0, 0, 1, 1); g.drawLine(0, 0, 1, 1);":
    ["drawLine 5,0,6,1 #ff0000", "drawLine 0,0,1,1 #000000"],
  'g.drawString("ab", g.getFontMetrics().stringWidth("ab"), 9);': ["drawString 14,9 #000000"],
  "p.onClick((x, y) -> p.clear()); p.setAntiAlias(false); p.setWidth(90);": ["open 90,60 #ffffff"],
};

withJava("the recording DrawingPanel", () => {
  test("records every kind of call in the panel's own pixels, and refuses wrong ones", async () => {
    const bodies = [...Object.keys(RECORDED), "p.sleep(-1);", 'p.save("a.png");'];
    const run = await snippets(Object.fromEntries(bodies.map((body) => [body, OPEN + body])));
    for (const [body, expected] of Object.entries(RECORDED)) {
      const { events } = await run(body);
      const calls = events.flatMap((event) => event.calls ?? []);
      const shown = calls.map(({ op, args, color }) => `${op} ${args} ${color}`);
      expect(shown, body).toEqual(["open 80,60 #ffffff", ...expected]);
    }
    expect((await run("p.sleep(-1);")).ending.detail).toMatch(/0 or more milliseconds/);
    expect((await run('p.save("a.png");')).ending.kind).toBe("blocked");
  });
});
