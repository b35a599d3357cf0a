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
  "p.setAlwaysOnTop(true); p.setGridLines(true, 5); p.zoom(2); p.addKeyListener(null);": [],
  "p.setPixelsRGB(new int[][] { { 255 } });": ["open 1,1 #ffffff", "fillRect 0,0,1,1 #0000ff"],
  "p.getDebuggingGraphics().drawLine(0, 0, 1, 1);": ["drawLine 0,0,1,1 #000000"],
};

/** Each expression, and its value once a red ball has been drawn on blue. */
const READ_BACK = {
  "DrawingPanel.getRed(p.getPixelRGB(15, 5))": "255",
  "p.getPixels()[0][10].getBlue()": "255",
  "p.getPixelsRGB()[5][15] == DrawingPanel.toRgbInteger(255, 0, 0)": "true",
  "p.getCounts()": "{fillOval=1}",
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

  test("shows a program its own pixels and counts, but no file", async () => {
    const ball = `${OPEN} ${RED} p.setBackground(255); p.getDebuggingGraphics().fillOval(10, 0, 10, 10);`;
    const read = Object.keys(READ_BACK).map((value) => `System.out.println(${value});`);
    const files = { load: 'new DrawingPanel("a.png");', save: `${OPEN} p.saveAnimated("a.gif");` };
    const run = await snippets({ read: ball + read.join(""), ...files });
    expect((await run("read")).text.trim().split("\n")).toEqual(Object.values(READ_BACK));
    for (const name of Object.keys(files)) expect((await run(name)).ending.kind).toBe("blocked");
  });
});
