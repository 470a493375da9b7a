// A slipper piece for a printing service, which cannot pause a print to put a magnet in.
// The magnet drops to the bottom of the sleeve, and the plug holds it down. One M3 x 16 socket-head bolt goes through
// the plug into a lock nut, and its head stands in a hole in the sleeve. The sleeve covers the nut.
//
//     openscad -D 'part="sleeve"' -D 'badge="star"' -o sleeve.stl models/bolted_piece.scad

use <piece.scad>

part = "sleeve"; // [sleeve, plug]
badge = "moon"; // [moon, star, heart, diamond]

/* [Hidden] */
$fn = 60;
// The foot, floor, bore and height are those of piece.scad.
radius = 12.5;
floor_thickness = 1.6;
bore = 20.4;
magnet_top = floor_thickness + 3.4;
deck = 55;
rim = deck - 3;
plug_diameter = 19.8;
bolt_height = rim - 9;
// From the axis: the bolt's head is 3 mm high and ends just inside the sleeve's face, and its tip passes the nut.
head_seat = radius - 3.4;
nut_seat = 2.2;

assert(part == "sleeve" || part == "plug", "part: give \"sleeve\" or \"plug\"");
if (part == "sleeve") sleeve(); else plug();

module sleeve() {
    difference() {
        turned([[radius - 0.6, 0], [radius, 0.6], [radius, rim]]);
        translate([0, 0, floor_thickness]) cylinder(d = bore, h = rim);
        along_bolt(0) cylinder(d = 5.9, h = radius + 1);
        on_both_faces(depth_from = radius - 0.9, z = 34) scale(4) badge_shape();
    }
}

module plug() {
    difference() {
        union() {
            translate([0, 0, magnet_top]) cylinder(d = plug_diameter, h = deck - magnet_top);
            translate([0, 0, rim]) turned([[radius, 0], [radius, 1.8], [radius - 1.2, deck - rim]]);
            translate([0, 0, deck]) slipper();
        }
        along_bolt(-radius) cylinder(d = 3.4, h = 2 * radius);
        along_bolt(head_seat) cylinder(d = 5.9, h = radius);
        along_bolt(-nut_seat - radius) cylinder(d = 5.8 / cos(30), h = radius, $fn = 6);
    }
}

module along_bolt(from) {
    translate([from, 0, bolt_height]) rotate([0, 90, 0]) children();
}
