"""Every part on the boards. docs/building/part-checks.md says what each entry has been checked against."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Part:
    prefix: str
    value: str
    maker: str
    number: str
    symbol: str
    footprint: str
    size_mm: tuple[float, float, float]
    """What stands above the board's top face: along x, along y, and up. Of a part underneath, that is its pins."""
    pins: str
    """Their names, from pin 1. Pins of one name are joined."""
    through_hole: bool = False


def _resistor(ohms: str, code: str) -> Part:
    footprint = "Resistor_SMD:R_0603_1608Metric"
    return Part("R", ohms, "Uniroyal", f"0603WAF{code}T5E", "Device:R_Small", footprint, (3, 1.5, 0.6), "A B")


def _precise_resistor(ohms: str) -> Part:
    return replace(R_10K, value=f"{ohms} 0.1%", maker="Yageo", number=f"RT0603BRD07{ohms}L")


def _capacitor(value: str, maker: str, number: str, case: str, size_mm: tuple[float, float, float]) -> Part:
    return Part("C", value, maker, number, "Device:C_Small", f"Capacitor_SMD:C_{case}Metric", size_mm, "A B")


def _fuse(holds: str, maker: str, number: str) -> Part:
    return Part("F", holds, maker, number, "Device:Polyfuse_Small", "Fuse:Fuse_1812_4532Metric", (6, 4, 2), "A B")


def _gate(value: str, pins: str) -> Part:
    footprint = "Package_TO_SOT_SMD:SOT-23-5"
    return Part("U", value, "Texas Instruments", f"SN{value}DBVR", f"74xGxx:{value}", footprint, (4.1, 3.4, 1.5), pins)


R_2R2, R_100, R_330 = _resistor("2R2", "220K"), _resistor("100R", "1000"), _resistor("330R", "3300")
R_10K, R_100K, R_1M = _resistor("10K", "1002"), _resistor("100K", "1003"), _resistor("1M", "1004")
PRECISE_5K6, PRECISE_10K, PRECISE_95K3 = map(_precise_resistor, ("5K6", "10K", "95K3"))
C_10N = _capacitor("10nF", "Fenghua", "0603B103K500NT", "0603_1608", (3, 1.5, 0.9))
C_100N = _capacitor("100nF", "Yageo", "CC0603KRX7R9BB104", "0603_1608", (3, 1.5, 0.9))
C_10U = _capacitor("10uF 25V", "Samsung", "CL21A106KAYNNNE", "0805_2012", (3.4, 2, 1.5))
FUSE_200MA = _fuse("0.2A", "Littelfuse", "1812L020/60DR")
FUSE_1100MA = _fuse("1.1A", "Bourns", "MF-MSMF110-2")
FUSE_1500MA = _fuse("1.5A", "Bourns", "MF-MSMF150-2")
FUSE_2000MA = _fuse("2A", "Littelfuse", "1812L200THPR")
CLOCK_BUFFER = _gate("74LVC1G17", "NC A GND Y VCC")
CLOCK_INVERTER = _gate("74LVC1G14", "NC A GND Y VCC")
LED_BUFFER = _gate("74AHCT1G125", "OE A GND Y VCC")

HALL_SWITCH = Part(
    prefix="U",
    value="DRV5032DU",
    maker="Texas Instruments",
    number="DRV5032DUDBZR",
    symbol="Sensor_Magnetic:DRV5033FAxDBZ",  # KiCad has no DRV5032. This one has the same pins.
    footprint="Package_TO_SOT_SMD:SOT-23",
    size_mm=(3.9, 3.4, 1.2),
    pins="VCC OUT GND",
)
LED = Part(
    prefix="D",
    value="WS2812B",
    maker="Worldsemi",
    number="WS2812B-B-V6",
    symbol="LED:WS2812B",
    footprint="LED_SMD:LED_WS2812B_PLCC4_5.0x5.0mm_P3.2mm",
    size_mm=(6.9, 5.5, 1.7),
    pins="VDD DOUT GND DIN",
)
SHIFT_REGISTER = Part(
    prefix="U",
    value="74HC165",
    maker="Nexperia",
    number="74HC165D,653",
    symbol="74xx:74HC165",
    footprint="Package_SO:SOIC-16_3.9x9.9mm_P1.27mm",
    size_mm=(7.4, 10.4, 1.75),
    pins="SH_LD CLK E F G H NOT_QH GND QH SER A B C D CLK_INH VCC",
)
INPUT_FUSE = Part(
    prefix="F",
    value="5A",
    maker="Littelfuse",
    number="0451005.MRL",
    symbol="Device:Fuse_Small",
    footprint="Fuse:Fuse_Littelfuse-NANO2-451_453",
    size_mm=(7.4, 3.7, 2.7),
    pins="A B",
)
SUPPLY_GUARD = Part(
    prefix="U",
    value="LTC4365",
    maker="Analog Devices",
    number="LTC4365HTS8-1#PBF",
    symbol="Power_Management:LTC4365TS8",
    footprint="Package_TO_SOT_SMD:TSOT-23-8",
    size_mm=(4.1, 3.4, 1),
    pins="VIN UV OV GND SHDN FAULT VOUT GATE",
)
MOSFET = Part(
    prefix="Q",
    value="CSD17581Q3A",
    maker="Texas Instruments",
    number="CSD17581Q3AT",
    symbol="Transistor_FET:CSD17581Q3A",
    footprint="Package_SON:VSON-8_3.3x3.3mm_P0.65mm_NexFET",
    size_mm=(4, 3.8, 1.1),
    pins="S S S G D",
)
AMPLIFIER = Part(
    prefix="U",
    value="MAX98357A",
    maker="Analog Devices",
    number="MAX98357AETE+T",
    symbol="Audio:MAX98357A",
    footprint="Package_DFN_QFN:TQFN-16-1EP_3x3mm_P0.5mm_EP1.23x1.23mm",
    size_mm=(4.2, 4.2, 0.8),
    pins="DIN GAIN GND SD_MODE NC NC VDD VDD OUTP OUTN GND NC NC LRCLK GND BCLK GND",
)
RIBBON_HEADER = Part(
    prefix="J",
    value="2x10 box header",
    maker="Boomele",
    number="2.54-2*10P",
    symbol="Connector_Generic:Conn_02x10_Odd_Even",
    footprint="Connector_IDC:IDC-Header_2x10_P2.54mm_Vertical",
    size_mm=(4.6, 25, 2),
    pins="GND CLOCK GND ROW1 DATA ROW2 LOAD ROW3 ENABLE ROW4 V3 ROW5 GND ROW6 V5 ROW7 V5 ROW8 V5 GND",
    through_hole=True,
)
"""Each row's LED data runs between two wires that are still while it is sent."""
PI_SOCKET = Part(
    prefix="J",
    value="Raspberry Pi",
    maker="Zhouri",
    number="2.54-2*20",
    symbol="Connector:Raspberry_Pi_2_3",
    footprint="Connector_PinSocket_2.54mm:PinSocket_2x20_P2.54mm_Vertical",
    size_mm=(4.6, 50.4, 2),
    pins="V3 V5 GPIO2 V5 GPIO3 GND GPIO4 GPIO14 GND GPIO15 GPIO17 GPIO18 GPIO27 GND GPIO22 GPIO23 V3 GPIO24 GPIO10 GND "
    "GPIO9 GPIO25 GPIO11 GPIO8 GND GPIO7 GPIO0 GPIO1 GPIO5 GND GPIO6 GPIO12 GPIO13 GND GPIO19 GPIO16 GPIO26 GPIO20 GND "
    "GPIO21",
    through_hole=True,
)
POWER_JACK = Part(
    prefix="J",
    value="5V 4A, center +",
    maker="Same Sky",
    number="PJ-102AH",
    symbol="Connector:Barrel_Jack_Switch",
    footprint="Connector_BarrelJack:BarrelJack_CUI_PJ-102AH_Horizontal",
    size_mm=(7.6, 9, 2.4),
    pins="CENTER SLEEVE SWITCH",
    through_hole=True,
)
SPEAKER_HEADER = Part(
    prefix="J",
    value="Speaker",
    maker="JST",
    number="B2B-PH-K-S(LF)(SN)",
    symbol="Connector_Generic:Conn_01x02",
    footprint="Connector_JST:JST_PH_B2B-PH-K_1x02_P2.00mm_Vertical",
    size_mm=(3.6, 2.2, 2),
    pins="PLUS MINUS",
    through_hole=True,
)
RESERVOIR = Part(
    prefix="C",
    value="470uF 16V",
    maker="Chengx",
    number="470uF 16V D8 P3.5",
    symbol="Device:C_Polarized_Small",
    footprint="Capacitor_THT:CP_Radial_D8.0mm_P3.50mm",
    size_mm=(5.5, 2, 2),
    pins="PLUS MINUS",
    through_hole=True,
)
BUTTON = Part(
    prefix="SW",
    value="0.98N",
    maker="Alps Alpine",
    number="SKQGAFE010",
    symbol="Switch:SW_Push",
    footprint="Button_Switch_SMD:SW_SPST_SKQG_WithStem",
    size_mm=(8, 5.2, 1.5),
    pins="A B",
)
SIDE_BUTTON = Part(
    prefix="SW",
    value="On/off",
    maker="C&K",
    number="PTS645VL83-2 LFS",
    symbol="Switch:SW_Push",
    footprint="Button_Switch_THT:SW_Tactile_SPST_Angled_PTS645Vx83-2LFS",
    size_mm=(9.6, 7.4, 2),
    pins="A B",
    through_hole=True,
)
