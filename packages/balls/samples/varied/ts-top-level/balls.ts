// Blake Imaginary. Written straight down the file like the example in the panel's notes.
import { Random } from "@funfair/basics";
import { Color, DrawingPanel } from "@funfair/drawing-panel";

const SIDE = 700;
const panel = new DrawingPanel(SIDE, SIDE);
const g = panel.getGraphics();
const random = new Random();
panel.setBackground(Color.DARK_GRAY);

class Bouncer {
    lane: number;
    sideways: boolean;
    speed: number;
    place = random.nextInt(SIDE - 100);
    color = new Color(random.nextInt(256), random.nextInt(256), random.nextInt(256));

    constructor(lane: number, sideways: boolean) {
        this.lane = lane;
        this.sideways = sideways;
        this.speed = lane * 5;
    }

    step(): void {
        const size = 15 + this.lane * 11;
        this.place += this.speed;
        if (this.place <= 0) this.speed = Math.abs(this.speed);
        if (this.place + size >= SIDE) this.speed = -Math.abs(this.speed);
        g.setColor(this.color);
        if (this.sideways) g.fillOval(this.place, this.lane * 110, size, size);
        else g.fillOval(this.lane * 110, this.place, size, size);
    }
}

const bouncers: Bouncer[] = [];
for (let i = 1; i <= 5; i++) bouncers.push(new Bouncer(i, true), new Bouncer(i, false));
for (let frame = 0; frame < 10000; frame++) {
    g.clearRect(0, 0, SIDE, SIDE);
    bouncers.forEach((b) => b.step());
    panel.sleep(50);
}
