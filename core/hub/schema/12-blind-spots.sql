-- Why a read could not reach part of the source. It stays until a full read does.
ALTER TABLE vigil ADD blind_spot TEXT;
