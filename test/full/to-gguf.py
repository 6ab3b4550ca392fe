"""Converts SmolLM2 to llama.cpp's format: to-gguf.py FOLDER FILE

conda-forge's llama.cpp comes without its converter.
"""

import json
import sys
from pathlib import Path

import gguf
import numpy
import safetensors

source, target = map(Path, sys.argv[1:])
config = json.loads((source / "config.json").read_text())
layers = config["num_hidden_layers"]
heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}

out = gguf.GGUFWriter(target, "llama")
out.add_block_count(layers)
out.add_context_length(config["max_position_embeddings"])
out.add_embedding_length(config["hidden_size"])
out.add_feed_forward_length(config["intermediate_size"])
out.add_head_count(heads["q_proj"])
out.add_head_count_kv(heads["k_proj"])
out.add_layer_norm_rms_eps(config["rms_norm_eps"])
out.add_rope_freq_base(config["rope_theta"])

tokenizer = json.loads((source / "tokenizer.json").read_text())
ids = tokenizer["model"]["vocab"]
tokens = sorted(ids, key=ids.get)
special = {token["content"] for token in tokenizer["added_tokens"]}
kinds = gguf.TokenType
out.add_tokenizer_model("gpt2")
out.add_tokenizer_pre("smollm")
out.add_token_list(tokens)
out.add_token_types([kinds.CONTROL if token in special else kinds.NORMAL for token in tokens])
gguf.SpecialVocab(source, load_merges=True).add_to_gguf(out)

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, layers)
for name, tensor in safetensors.deserialize((source / "model.safetensors").read_bytes()):
    # numpy has no bfloat16, which is the upper half of a float32.
    halves = numpy.frombuffer(tensor["data"], numpy.uint16)
    weights = (halves.astype(numpy.uint32) << 16).view(numpy.float32)
    # llama.cpp wants the two halves of each head's queries and keys interleaved.
    if count := heads.get(name.split(".")[-2]):
        weights = weights.reshape(count, 2, -1, config["hidden_size"]).swapaxes(1, 2)
    out.add_tensor(names.get_name(name, try_suffixes=[".weight"]), weights.reshape(tensor["shape"]))

out.write_header_to_file()
out.write_kv_data_to_file()
out.write_tensors_to_file()
out.close()
