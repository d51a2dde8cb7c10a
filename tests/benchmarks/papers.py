"""Whether the papers' claims hold: every system as published, on held-out takes, clean and in noise.

python -m tests.benchmarks.papers VOICE NOISE.flac [--takes 3]
"""

import argparse
from pathlib import Path

from ownvoice import Voice, read_audio
from ownvoice.evaluation.comparison import Trial, compare_methods
from ownvoice.nmf.literal.gmm import LiteralGmm
from ownvoice.nmf.literal.nmf import PAPER_2013, PAPER_2014, LiteralNmf
from ownvoice_app.cli.evaluate import method_table

LITERAL_METHODS = {
    "exemplar 2013": lambda materials: LiteralNmf(materials, "exemplar", PAPER_2013),
    "bases 2013": lambda materials: LiteralNmf(materials, "bases", PAPER_2013),
    "exemplar 2014": lambda materials: LiteralNmf(materials, "exemplar", PAPER_2014),
    "selective 2014": lambda materials: LiteralNmf(materials, "selective", PAPER_2014),
    "gmm": LiteralGmm,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("voice", type=Path)
    parser.add_argument("noise", type=Path)
    parser.add_argument("--takes", type=int, default=3)
    arguments = parser.parse_args()
    voice = Voice.open(arguments.voice)
    # The 2014 systems have no noise dictionary, and that paper makes no claim about noise.
    for_noise = {name: make for name, make in LITERAL_METHODS.items() if "2014" not in name}
    for title, noise, methods in (("Clean", None, LITERAL_METHODS), ("15 dB", read_audio(arguments.noise), for_noise)):
        trial = Trial(literal=True, most_takes=arguments.takes, noise=noise, snr=15)
        print(f"{title}: {method_table(compare_methods(voice, trial, methods))}\n", flush=True)


if __name__ == "__main__":
    main()
