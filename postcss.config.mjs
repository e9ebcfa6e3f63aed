import path from "node:path";

const config = {
  plugins: { "@tailwindcss/postcss": {}, [path.resolve("scripts/optional-fonts.cjs")]: {} },
};

export default config;
